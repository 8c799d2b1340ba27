"""Stands in for Arm's compiler, Vela, and keeps its result unless ours wins.

`main` reads the flags, `outcome` decides, and `publishing` writes the files. A
judge (`tosa_judge`, `tflite_judge`) runs Vela's own file, and each file of
ours that the `search` would keep. For a .tflite, `planning` cuts a piece out
of the graph for the `converter`, and `assembly` puts its payload into Vela's
own file (`splice`, `joining`, `arena`).
"""
