format: 2
title: '[inductor] `while_loop` with a Python int among its carries raises AssertionError in `FakeTensorUpdater`'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: AssertionError: A subgraph argument other than striding has been modified; FakeTensorUpdater cannot update this argument! @ torch/_inductor/fx_utils.py:incremental_update'
  needs:
  - add
  - lt
  - mul
  - while_loop
status: open
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'AssertionError: A subgraph argument other than striding has been modified; FakeTensorUpdater cannot update this argument!'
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
  2.6.0: cannot-run
  2.11.0: changed
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_inductor/compile_fx.py", line 1040, in _compile_fx_inner
    File "torch/_inductor/compile_fx.py", line 1847, in fx_codegen_and_compile
    File "torch/_inductor/compile_fx.py", line 1380, in codegen_and_compile
    File "torch/_inductor/compile_fx.py", line 582, in _recursive_post_grad_passes
    File "torch/_inductor/fx_passes/post_grad.py", line 275, in post_grad_passes
    File "torch/_inductor/fx_utils.py", line 574, in incremental_update
  AssertionError: A subgraph argument other than striding has been modified; FakeTensorUpdater cannot update this argument!
