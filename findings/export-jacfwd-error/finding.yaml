format: 2
title: '[export] `torch.func.jacfwd` raises AttributeError "''Tensor'' object has no attribute ''constant''"'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: AttributeError: ''Tensor'' object has no attribute ''constant'' @ torch/_subclasses/fake_tensor.py:<genexpr>'
  needs:
  - jacfwd
  - aten:diagonal
  - aten:fill
  - aten:new_zeros
  - aten:split_with_sizes
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'AttributeError: ''Tensor'' object has no attribute ''constant'''
ladder:
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  export: differs
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: changed
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/utils/_stats.py", line 29, in wrapper
    File "torch/_subclasses/fake_tensor.py", line 1606, in __torch_dispatch__
    File "torch/_subclasses/fake_tensor.py", line 2386, in dispatch
    File "torch/_subclasses/fake_tensor.py", line 1717, in _cached_dispatch_impl
    File "torch/_subclasses/fake_tensor.py", line 2703, in _dispatch_impl
    File "torch/_subclasses/fake_tensor.py", line 2703, in <genexpr>
  AttributeError: 'Tensor' object has no attribute 'constant'
cause:
  torch: 2.13.0
  suspects:
  - file: torch/_subclasses/fake_tensor.py
    function: FakeTensorMode._dispatch_impl
    line: 2703
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: shown
  - file: torch/_functorch/eager_transforms.py
    function: jacfwd.<locals>.wrapper_fn
    line: 1371
    evidence: Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: likely
  - file: torch/_subclasses/meta_utils.py
    function: MetaConverter.meta_tensor.<locals>._to_fake_tensor
    line: 1712
    evidence: It is cured if `t.is_batchedtensor` (line 1712) is taken as False. Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: shown
  - file: torch/_functorch/eager_transforms.py
    function: jacfwd.<locals>.wrapper_fn.<locals>.push_jvp
    line: 1378
    evidence: Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: likely
  - file: torch/_functorch/eager_transforms.py
    function: _jvp_with_argnums
    line: 1204
    evidence: Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: likely
  cure:
    knock_out: 'branch: torch/_subclasses/meta_utils.py:MetaConverter.meta_tensor.<locals>._to_fake_tensor: False for t.is_batchedtensor'
    spares:
    - torch/_functorch/pyfunctorch.py:temporarily_restore_interpreter_stack
  stage: the exported graph, or the module made of it
