format: 2
title: '[inductor] indexing with a whole `randperm` raises "Not all inputs to pattern found in match.kwargs"'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: RuntimeError: Not all inputs to pattern found in match.kwargs. Perhaps one of the inputs is unused? argname=slice_shape, flat_argnames @ torch/_inductor/pattern_matcher.py:_unflatten_match_kwargs'
  needs:
  - index
  - randperm
  - aten:index
  - aten:randperm
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'RuntimeError: Not all inputs to pattern found in match.kwargs. Perhaps one of the inputs is unused? argname=slice_shape, flat_argnames=[''slice_shape''], missing_argnames=[''slice_shape''], match.kwargs={}'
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
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_inductor/compile_fx.py", line 558, in _recursive_joint_graph_passes
    File "torch/_inductor/fx_passes/joint_graph.py", line 702, in joint_graph_passes
    File "torch/fx/passes/graph_transform_observer.py", line 103, in apply_graph_pass
    File "torch/_inductor/pattern_matcher.py", line 2415, in apply
    File "torch/_inductor/pattern_matcher.py", line 1645, in check_fn
    File "torch/_inductor/pattern_matcher.py", line 1522, in _unflatten_match_kwargs
  RuntimeError: Not all inputs to pattern found in match.kwargs. Perhaps one of the inputs is unused? argname=slice_shape, flat_argnames=['slice_shape'], missing_argnames=['slice_shape'], match.kwargs={}
