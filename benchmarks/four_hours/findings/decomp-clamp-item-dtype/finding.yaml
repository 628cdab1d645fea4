format: 2
title: '[aot_eager_decomp_partition] `clamp` with `item` gives the result dtype int64 instead of float32, given integer tensors on a later call'
target: aot_eager_decomp_partition
kind: dtype
severity: wrong-result
signature:
  target: aot_eager_decomp_partition
  symptom: dtype
  needs:
  - clamp
  - dtype:integer
  - item
  - aten:clamp
  - aten:local_scalar_dense
status: open
origin: fuzzer
statements: 1
where: out (round 2)
eager: torch.float32
compiled: torch.int64
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/fx/passes/_tensorify_python_scalars.py
    function: _tensorify_impl
    line: 373
    evidence: It is cured if `transform` (line 373) is taken as False. Its rarest step here is taken by 1 of 26 passing neighbours.
    certainty: shown
  - file: torch/_prims/__init__.py
    function: _convert_element_type_aten
    line: 2019
    evidence: Its rarest step here is taken by 0 of 26 passing neighbours.
    certainty: likely
  - file: torch/_inductor/decomposition.py
    function: clamp
    line: 453
    evidence: Switching off the decomposition `aten.clamp` cures it. It is cured if `min is not None` (line 453) is taken as False. Its rarest step here is taken by 11 of 26 passing neighbours.
    certainty: shown
  - file: torch/_prims_common/__init__.py
    function: is_grad_dtype
    line: 1137
    evidence: Its rarest step here is taken by 0 of 26 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/codegen.py
    function: PyCodegen.make_call_generated_code
    line: 827
    evidence: A guess. Its rarest step here is taken by 1 of 26 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._dynamo.config.specialize_float = True`.
    settings:
      dynamo.specialize_float: true
  cure:
    knock_out: 'branch: torch/fx/passes/_tensorify_python_scalars.py:_tensorify_impl: False for transform'
    spares:
    - torch/_dynamo/codegen.py:PyCodegen.make_call_generated_code.<locals>.<lambda>:828
  stage: AOTAutograd's forward graph after decomposition, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "i64[2][1]cpu"):
        convert_element_type: "f32[2][1]cpu" = torch.ops.prims.convert_element_type.default(arg0_1, torch.float32)
        clamp_min: "f32[2][1]cpu" = torch.ops.aten.clamp_min.default(convert_element_type, 1.0)
        return (clamp_min,)

    def forward(self, arg0_1: "i64[2][1]cpu", arg1_1: "f64[][]cpu"):
        _local_scalar_dense: "Sym(zf2)" = torch.ops.aten._local_scalar_dense.default(arg1_1)
        clamp_min: "f32[2][1]cpu" = torch.ops.aten.clamp_min.default(arg0_1, _local_scalar_dense)
        convert_element_type: "i64[2][1]cpu" = torch.ops.prims.convert_element_type.default(clamp_min, torch.int64)
        return (convert_element_type,)
