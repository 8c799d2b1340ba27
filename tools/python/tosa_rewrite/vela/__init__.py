"""Stands in for Arm's compiler, Vela, and keeps its result unless ours wins.

`main` reads the flags, `outcome` decides within the `limits`, and `publishing`
writes the files. A judge (`tosa_judge`, `tflite_judge`) runs Vela's own file,
and each file of ours that the `search` would keep. For a .tflite, `planning`
cuts the graph into `pieces`, of which some go through the `converter`, and
`assembly` makes one file of their payloads (`splice`, `joining`, `arena`).
"""
