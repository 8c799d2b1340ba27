s/Vela drops such an input/a back end may drop it/
s/\(proved for all shapes: .*ranks 0 to 6\)$/\1; dynamic extents\n  it covers ranks up to 6, in the types of TOSA 1.0, neither quantized nor unsigned/
