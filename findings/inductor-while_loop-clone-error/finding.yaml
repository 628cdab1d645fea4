format: 2
title: '[inductor] `while_loop` with `clone` raises AssertionError "A subgraph argument other than striding has been modified;..."'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: AssertionError: A subgraph argument other than striding has been modified; FakeTensorUpdater cannot update this argument! Encountered in @ torch/_inductor/fx_utils.py:_update_subgraph_arguments'
  needs:
  - add
  - clone
  - lt
  - while_loop
status: duplicate
duplicate_of: inductor-lt-while_loop-error
origin: fuzzer
statements: 3
where: the call
eager: no error
compiled: 'AssertionError: A subgraph argument other than striding has been modified; FakeTensorUpdater cannot update this argument! Encountered invocation: %while_loop : [num_users=1] = call_function[target=torch.ops.higher_order.while_loop](args = (%while_loop_cond_graph_0, %while_loop_body_graph_0, (0, %arg0_1, %arg1_1), ()), kwargs = {})'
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
    File "torch/_inductor/compile_fx.py", line 1721, in codegen_and_compile
    File "torch/_inductor/compile_fx.py", line 826, in _recursive_post_grad_passes
    File "torch/_inductor/fx_passes/post_grad.py", line 537, in post_grad_passes
    File "torch/_inductor/fx_utils.py", line 1080, in incremental_update
    File "torch/_inductor/fx_utils.py", line 924, in _refresh_invoked_subgraphs
    File "torch/_inductor/fx_utils.py", line 892, in _update_subgraph_arguments
  AssertionError: A subgraph argument other than striding has been modified; FakeTensorUpdater cannot update this argument! Encountered invocation: %while_loop : [num_users=1] = call_function[target=torch.ops.higher_order.while_loop](args = (%while_loop_cond_graph_0, %while_loop_body_graph_0, (0, %arg0_1, %arg1_1), ()), kwargs = {})
