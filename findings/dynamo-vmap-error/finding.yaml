format: 2
title: '[dynamo] with `dynamic=True`, `vmap` of a 0-d element times a symbolic int raises "x must be Tensor or scalar, got SymInt"'
target: dynamo
kind: exception
severity: error
signature:
  target: dynamo
  symptom: 'exception: FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in function mul>(*(BatchedTensor(lvl=N, bdim=N, val @ torch/_dynamo/utils.py:_get_fake_value_impl'
  needs:
  - mul
  - set:dynamic
  - vmap
  - aten:mul
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in function mul>(*(BatchedTensor(lvl=1, bdim=0, value='
ladder:
  dynamo: agrees
  dynamo, dynamic: differs
  aot_eager: agrees
  aot_eager, dynamic: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: 'inconclusive: nothing was compiled'
  inductor: 'differs otherwise: alias'
  inductor, dynamic: 'inconclusive: nothing was compiled'
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/variables/builtin.py", line 2010, in _handle_insert_op_in_graph
    File "torch/_dynamo/variables/builder.py", line 4321, in wrap_fx_proxy
    File "torch/_dynamo/variables/builder.py", line 4396, in wrap_fx_proxy_cls
    File "torch/_dynamo/variables/builder.py", line 4527, in _wrap_fx_proxy
    File "torch/_dynamo/utils.py", line 4302, in get_fake_value
    File "torch/_dynamo/utils.py", line 4573, in _get_fake_value_impl
  FakeTensorObservedException: Dynamo failed to run FX node with fake tensors: call_function <built-in function mul>(*(BatchedTensor(lvl=1, bdim=0, value=
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/utils.py
    function: _get_fake_value_impl
    line: 4573
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_dynamo/variables/builder.py
    function: VariableBuilder.wrap_symint
    line: 3950
    evidence: A guess. Its rarest step here is taken by 1 of 11 passing neighbours.
    certainty: guess
  - file: torch/fx/experimental/sym_node.py
    function: _make_node_magic.<locals>.unary_magic_impl
    line: 1677
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/variables/ctx_manager.py
    function: VmapIncrementNestingCtxManagerVariable.enter
    line: 645
    evidence: A guess. Its rarest step here is taken by 4 of 11 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/builder.py
    function: _wrap_fx_proxy
    line: 4527
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  workaround:
    description: Pass `dynamic=False` to `torch.compile`.
    settings:
      dynamic: false
  stage: Dynamo's graph, or the guards and bytecode around it
