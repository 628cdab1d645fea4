format: 2
title: '[aoti] `scan` with dynamic sizes raises KeyError in `resolve_shape_to_proxy`'
target: aoti
kind: exception
severity: error
signature:
  target: aoti
  symptom: 'exception: KeyError: NAME @ torch/_inductor/fx_passes/post_grad.py:resolve_shape_to_proxy'
  needs:
  - mul
  - scan
  - set:dynamic
  - aten:empty_strided
  - aten:select_copy
  - aten:zeros_like
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'KeyError: s50'
ladder:
  export: agrees
  export, dynamic: agrees
  inductor: 'raises otherwise: DataDependentOutputException'
  inductor, dynamic: 'raises otherwise: DataDependentOutputException'
  aoti: agrees
  aoti, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/fx/_symbolic_trace.py", line 976, in trace
    File "torch/fx/experimental/proxy_tensor.py", line 2070, in wrapped
    File "torch/_inductor/fx_passes/post_grad.py", line 1078, in lower_to_while_loop
    File "torch/_inductor/fx_passes/post_grad.py", line 1080, in <listcomp>
    File "torch/_inductor/fx_passes/post_grad.py", line 941, in resolve_shape_to_proxy
    File "torch/utils/_sympy/interp.py", line 222, in sympy_interp
  KeyError: s50
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/fx_passes/post_grad.py
    function: resolve_shape_to_proxy
    line: 941
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 1 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: _automatic_dynamic
    line: 5260
    evidence: A guess. Its rarest step here is taken by 0 of 1 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: _automatic_dynamic.<locals>._classify_symint
    line: 5263
    evidence: A guess. Its rarest step here is taken by 0 of 1 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_passes/post_grad.py
    function: decompose_scan_to_while_loop.<locals>._.<locals>.lower_to_while_loop
    line: 1080
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 1 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/pgo.py
    function: log_frame_dynamic_whitelist
    line: 717
    evidence: A guess. Its rarest step here is taken by 1 of 1 passing neighbours.
    certainty: guess
  workaround:
    description: Export without dynamic dimensions.
    settings:
      dynamic: false
  stage: what AOTInductor makes of this exported graph
