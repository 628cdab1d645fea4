format: 2
title: '[inductor] `addmm` raises RuntimeError "expand: attempting to expand a dimension of length 6 -> 2!", given `no_grad` around the call, `inductor.cpp.enable_concat_linear` set and `inductor.freezing` set'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: RuntimeError: expand: attempting to expand a dimension of length N -> N! @ torch/_refs/__init__.py:expand'
  needs:
  - addmm
  - caller:no_grad
  - set:inductor.cpp.enable_concat_linear
  - set:inductor.freezing
  - aten:addmm
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'RuntimeError: expand: attempting to expand a dimension of length 6 -> 2!'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_subclasses/fake_tensor.py", line 3906, in _dispatch_impl
    File "torch/_subclasses/fake_tensor.py", line 4089, in _dispatch_impl_after_validation
    File "torch/_ops.py", line 999, in __call__
    File "torch/_refs/__init__.py", line 3261, in expand
    File "torch/__init__.py", line 2219, in _check
    File "torch/__init__.py", line 2197, in _check_with
  RuntimeError: expand: attempting to expand a dimension of length 6 -> 2!
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_refs/__init__.py
    function: expand
    line: 3261
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/freezing_patterns.py
    function: addmm_patterns_init.<locals>.check_concat_weights
    line: 193
    evidence: It is cured if `not all((inp.op == 'get_attr' and inp.meta['val'].shape[:-1] == inps[0].meta['val'].shape[:-1] for i` (line 193) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/freezing_patterns.py
    function: addmm_patterns_init.<locals>.addmm_fuse_replacement_second
    line: 280
    evidence: Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: likely
  - file: torch/_refs/__init__.py
    function: cat
    line: 2997
    evidence: Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: likely
  - file: torch/_inductor/freezing.py
    function: _freeze
    line: 111
    evidence: A guess. Its rarest step here is taken by 7 of 10 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._inductor.config.cpp.enable_concat_linear = False`.
    settings:
      inductor.cpp.enable_concat_linear: false
  cure:
    knock_out: 'branch: torch/_inductor/fx_passes/freezing_patterns.py:addmm_patterns_init.<locals>.check_concat_weights: True for not all((inp.op == ''get_attr'' and inp.meta[''val''].shape[:-1] == inps[0].meta[''val''].shape[:-1] for inp in inps))'
    spares:
    - torch/_inductor/fx_passes/freezing_patterns.py:addmm_patterns_init.<locals>.addmm_fuse_replacement_second
  stage: the forward graph after Inductor's passes
