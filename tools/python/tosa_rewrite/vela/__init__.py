"""Stands in for Arm's compiler, Vela, and keeps its result unless ours wins.

`main` reads the flags, and `from_tosa` or `from_tflite` finds our result. The
latter cuts a piece out of the graph (`pieces`), tests it (`values`), has the
search rewrite it (`choosing`), and puts it into Vela's own file (`splice`,
`arena`), which is then read back (`readback`).
"""
