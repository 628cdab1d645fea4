format: 2
title: '[aot_eager] `polygamma_` cannot be functionalized and raises "Found a custom (non-ATen) operator"'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: Found a custom (non-ATen) operator whose output has alias annotations: aten::polygamma_(Tensor(a!) self, int n) -> Tenso'
  needs:
  - polygamma
  - with:write
  - aten:polygamma
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'RuntimeError: Found a custom (non-ATen) operator whose output has alias annotations: aten::polygamma_(Tensor(a!) self, int n) -> Tensor(a!). We only support functionalizing operators whose outputs do not have alias annotations (e.g. ''Tensor(a)'' is a Tensor with an alias annotation whereas ''Tensor'' is a Tensor without. The ''(a)'' is the alias annotation). The alias annotation specifies that the output Tensor shares storage with an input that has the same annotation. Please check if (1) the output needs to be an'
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
  RuntimeError: Found a custom (non-ATen) operator whose output has alias annotations: aten::polygamma_(Tensor(a!) self, int n) -> Tensor(a!). We only support functionalizing operators whose outputs do not have alias annotations (e.g. 'Tensor(a)' is a Tensor with an alias annotation whereas 'Tensor' is a Tensor without. The '(a)' is the alias annotation). The alias annotation specifies that the output Tensor shares storage with an input that has the same annotation. Please check if (1) the output needs to be an
