format: 2
title: '[inductor] the rewrite of a scaled `softmax` drops a cast from float64, so the result is float64'
target: inductor
kind: dtype
severity: wrong-result
signature:
  target: inductor
  symptom: dtype
  needs:
  - dtype:float64
  - mul
  - softmax
  - to
  - with:no-op
  - aten:mul
  - aten:softmax
  - 'culprit:rewrite: mul_softmax_pattern (dtype)'
status: open
origin: fuzzer
where: out
eager: torch.float32
compiled: torch.float64
culprit: 'rewrite: mul_softmax_pattern'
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
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: mul_softmax_pattern.<locals>.repl
    line: 1207
    evidence: Switching off the rewrite `mul_softmax_pattern` cures it. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: shown
  - file: torch/_prims_common/__init__.py
    function: get_higher_dtype
    line: 1327
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: _other_is_broadcasted_in_dim
    line: 1197
    evidence: It is cured if `any((d >= len(other_shape) for d in dim))` (line 1197) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 2 of 14 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/joint_graph.py
    function: mul_softmax_pattern
    line: 1226
    evidence: Switching off the rewrite `mul_softmax_pattern` cures it. That was tried with the graph passes alone. Its rarest step here is taken by 2 of 14 passing neighbours.
    certainty: shown
  - file: torch/_refs/__init__.py
    function: any
    line: 2469
    evidence: A guess. Its rarest step here is taken by 2 of 14 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._inductor.config.use_joint_graph_passes = False`.
    settings:
      inductor.use_joint_graph_passes: false
  cure:
    knock_out: 'rewrite: mul_softmax_pattern'
    spares:
    - torch/_inductor/fx_passes/joint_graph.py:mul_softmax_pattern
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "f64[2, 2, 1][2, 1, 1]cpu", arg1_1: "f32[2, 2, 2][4, 2, 1]cpu"):
        mul_tensor: "f64[2, 2, 2][4, 2, 1]cpu" = torch.ops.aten.mul.Tensor(arg1_1, arg0_1)
        convert_element_type_default: "f32[2, 2, 2][4, 2, 1]cpu" = torch.ops.prims.convert_element_type.default(mul_tensor, torch.float32)
        eq_tensor: "b8[2, 2, 2][4, 2, 1]cpu" = torch.ops.aten.eq.Tensor(convert_element_type_default, convert_element_type_default)
        abs_default: "f32[2, 2, 2][4, 2, 1]cpu" = torch.ops.aten.abs.default(convert_element_type_default)
        ne_scalar: "b8[2, 2, 2][4, 2, 1]cpu" = torch.ops.aten.ne.Scalar(abs_default, inf)
        mul_tensor_4: "b8[2, 2, 2][4, 2, 1]cpu" = torch.ops.aten.mul.Tensor(eq_tensor, ne_scalar)
        logical_not_default: "b8[2, 2, 2][4, 2, 1]cpu" = torch.ops.aten.logical_not.default(mul_tensor_4)
        any_dims: "b8[2, 2, 1][2, 1, 1]cpu" = torch.ops.aten.any.dims(logical_not_default, [2], True)
        logical_not_default_1: "b8[2, 2, 1][2, 1, 1]cpu" = torch.ops.aten.logical_not.default(any_dims)
        ge_scalar: "b8[2, 2, 1][2, 1, 1]cpu" = torch.ops.aten.ge.Scalar(arg0_1, 0)
        scalar_tensor_default: "f32[][]cpu" = torch.ops.aten.scalar_tensor.default(1, dtype = torch.float32, device = device(type='cpu'), pin_memory = False)
        neg_default: "f32[][]cpu" = torch.ops.aten.neg.default(scalar_tensor_default)
        where_self: "f32[2, 2, 1][2, 1, 1]cpu" = torch.ops.aten.where.self(ge_scalar, scalar_tensor_default, neg_default)
        mul_tensor_1: "f32[2, 2, 2][4, 2, 1]cpu" = torch.ops.aten.mul.Tensor(arg1_1, where_self)
        amax_default: "f32[2, 2, 1][2, 1, 1]cpu" = torch.ops.aten.amax.default(mul_tensor_1, [2], True)
        sub_tensor: "f32[2, 2, 2][4, 2, 1]cpu" = torch.ops.aten.sub.Tensor(mul_tensor_1, amax_default)
        mul_tensor_2: "f64[2, 2, 1][2, 1, 1]cpu" = torch.ops.aten.mul.Tensor(where_self, arg0_1)
        mul_tensor_3: "f64[2, 2, 2][4, 2, 1]cpu" = torch.ops.aten.mul.Tensor(sub_tensor, mul_tensor_2)
        amax_default_1: "f32[2, 2, 1][2, 1, 1]cpu" = torch.ops.aten.amax.default(convert_element_type_default, [2], True)
        sub_tensor_1: "f32[2, 2, 2][4, 2, 1]cpu" = torch.ops.aten.sub.Tensor(convert_element_type_default, amax_default_1)
        where_self_1: "f64[2, 2, 2][4, 2, 1]cpu" = torch.ops.aten.where.self(logical_not_default_1, mul_tensor_3, sub_tensor_1)
        exp: "f64[2, 2, 2][4, 2, 1]cpu" = torch.ops.aten.exp.default(where_self_1)
        sum_1: "f64[2, 2, 1][2, 1, 1]cpu" = torch.ops.aten.sum.dim_IntList(exp, [2], True)
        div: "f64[2, 2, 2][4, 2, 1]cpu" = torch.ops.aten.div.Tensor(exp, sum_1)
        return (div,)
