format: 2
title: '[aot_eager] `fill_diagonal_` on a view meets the ban on writes through `as_strided`'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: During torch.compile, encountered a mutation on a view chain of length N, where view N was an as_strided[..] call. as_st'
  needs:
  - fill_diagonal
  - with:view
  - with:write
  - aten:as_strided
  - aten:fill
status: wontfix
note: 'Intended: `fill_diagonal_` writes through `as_strided`, which functionalization bans on another view, saying so and naming two ways round it.'
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'RuntimeError: During torch.compile, encountered a mutation on a view chain of length 2, where view 1 was an as_strided() call. as_strided() is non-compositional, and therefore is not possible to functionalize properly today,so this behavior is banned in compile. As a workaround, you can either remove the mutation from the model code, or you can insert a graph break right before the mutation with torch._dynamo.graph_break(). If you would like this behavior to work properly, please comment on https://github.com'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/fx/experimental/symbolic_shapes.py", line 9400, in run_node
    File "torch/fx/interpreter.py", line 294, in run_node
    File "torch/fx/interpreter.py", line 402, in call_method
    File "torch/_compile.py", line 54, in inner
    File "torch/_dynamo/eval_frame.py", line 1653, in _fn
    File "torch/_subclasses/functional_tensor.py", line 646, in __torch_dispatch__
  RuntimeError: During torch.compile, encountered a mutation on a view chain of length 2, where view 1 was an as_strided() call. as_strided() is non-compositional, and therefore is not possible to functionalize properly today,so this behavior is banned in compile. As a workaround, you can either remove the mutation from the model code, or you can insert a graph break right before the mutation with torch._dynamo.graph_break(). If you would like this behavior to work properly, please comment on https://github.com
