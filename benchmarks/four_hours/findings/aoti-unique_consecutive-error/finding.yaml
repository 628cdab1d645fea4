format: 2
title: '[aoti] `unique_consecutive` raises RuntimeError "expected ndim 2 but got 1"'
target: aoti
kind: exception
severity: error
signature:
  target: aoti
  symptom: 'exception: RuntimeError: expected ndim N but got N @ torch/export/pt2_archive/_package.py:_run'
  needs:
  - unique_consecutive
  - aten:unique_consecutive
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'RuntimeError: expected ndim 2 but got 1'
ladder:
  export: agrees
  export, dynamic: agrees
  inductor: 'inconclusive: nothing was compiled'
  inductor, dynamic: 'inconclusive: nothing was compiled'
  aoti: differs
  aoti, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/export/pt2_archive/_package.py", line 740, in __call__
    File "torch/export/pt2_archive/_package.py", line 763, in _run
  RuntimeError: expected ndim 2 but got 1
cause:
  torch: 2.16.0
  suspects:
  - file: torch/export/pt2_archive/_package.py
    function: AOTICompiledModel._run
    line: 763
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 5 passing neighbours.
    certainty: shown
  - file: torch/_subclasses/fake_impls.py
    function: _unique
    line: 845
    evidence: It is cured if `dim is None` (line 845) is taken as True. Its rarest step here is taken by 1 of 5 passing neighbours.
    certainty: shown
  - file: torch/export/pt2_archive/_package.py
    function: AOTICompiledModel.__call__
    line: 740
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 5 passing neighbours.
    certainty: shown
  - file: torch/_subclasses/fake_impls.py
    function: unique_consecutive
    line: 968
    evidence: A guess. Its rarest step here is taken by 1 of 5 passing neighbours.
    certainty: guess
  - file: torch/_inductor/ir.py
    function: FallbackKernel.export_extern_kernel_node
    line: 10397
    evidence: A guess. Its rarest step here is taken by 1 of 5 passing neighbours.
    certainty: guess
  cure:
    knock_out: 'branch: torch/_subclasses/fake_impls.py:_unique: True for dim is None'
    spares:
    - torch/fx/experimental/symbolic_shapes.py:_reduce_to_lowest_terms.<locals>.<listcomp>
  stage: what AOTInductor makes of this exported graph
