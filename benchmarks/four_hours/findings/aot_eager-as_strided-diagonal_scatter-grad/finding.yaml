format: 2
title: '[aot_eager] `as_strided` with `diagonal_scatter` gives a wrong gradient ([0, 6, 0] instead of [0, 5, 0])'
target: aot_eager
kind: grad
severity: wrong-result
signature:
  target: aot_eager
  symptom: grad
  needs:
  - as_strided
  - diagonal_scatter
  - with:view
  - aten:as_strided
  - aten:diagonal_scatter
status: open
origin: fuzzer
where: inputs[0].grad
eager: '[0, 5, 0]'
compiled: '[0, 6, 0]'
evidence: 'Distance from float64: eager 0, target 1. Finite differences give 5 at [1]: the target is wrong.'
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
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: coerce_to_expected_memory_format
    line: 2557
    evidence: It is cured if `x.shape == expected_size and x.stride() == expected_stride` (line 2557) is taken as True. Its rarest step here is taken by 0 of 27 passing neighbours.
    certainty: shown
  - file: torch/_decomp/decompositions.py
    function: _index_add
    line: 3466
    evidence: A guess. Its rarest step here is taken by 3 of 27 passing neighbours.
    certainty: guess
  - file: torch/_subclasses/fake_impls.py
    function: index_put_impl
    line: 2183
    evidence: A guess. Its rarest step here is taken by 3 of 27 passing neighbours.
    certainty: guess
  - file: torch/_meta_registrations.py
    function: _check_index_tensor_types
    line: 4040
    evidence: A guess. Its rarest step here is taken by 3 of 27 passing neighbours.
    certainty: guess
  - file: torch/_refs/__init__.py
    function: new_zeros
    line: 5393
    evidence: A guess. Its rarest step here is taken by 5 of 27 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._functorch.config.guess_tangent_strides_as_outputs = False`.
    settings:
      functorch.guess_tangent_strides_as_outputs: false
  cure:
    knock_out: 'branch: torch/_functorch/_aot_autograd/runtime_wrappers.py:coerce_to_expected_memory_format: True for x.shape == expected_size and x.stride() == expected_stride'
  stage: AOTAutograd's backward graph, or the wrapper that calls it
  listing: |-
    def forward(self, tangents_1: "f32[2, 2][1, 1]cpu"):
        zeros: "f32[2][1]cpu" = torch.ops.aten.zeros.default([2], dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
        diagonal_scatter_1: "f32[2, 2][1, 1]cpu" = torch.ops.aten.diagonal_scatter.default(tangents_1, zeros)
        new_zeros: "f32[3][1]cpu" = torch.ops.aten.new_zeros.default(diagonal_scatter_1, [3])
        arange: "i64[3][1]cpu" = torch.ops.aten.arange.start(0, 3, dtype = torch.int64, layout = torch.strided, device = device(type='cpu'))
        as_strided_1: "i64[2, 2][1, 1]cpu" = torch.ops.aten.as_strided.default(arange, [2, 2], [1, 1], 0)
        clone: "f32[2, 2][2, 1]cpu" = torch.ops.aten.clone.default(diagonal_scatter_1, memory_format = torch.contiguous_format)
        _unsafe_view: "f32[4][1]cpu" = torch.ops.aten._unsafe_view.default(clone, [4])
        clone_1: "i64[2, 2][2, 1]cpu" = torch.ops.aten.clone.default(as_strided_1, memory_format = torch.contiguous_format)
        _unsafe_view_1: "i64[4][1]cpu" = torch.ops.aten._unsafe_view.default(clone_1, [4])
        index_add: "f32[3][1]cpu" = torch.ops.aten.index_add.default(new_zeros, 0, _unsafe_view_1, _unsafe_view)
        as_strided_3: "f32[3][1]cpu" = torch.ops.aten.as_strided.default(index_add, [3], [1], 0)
        return (as_strided_3, None)
