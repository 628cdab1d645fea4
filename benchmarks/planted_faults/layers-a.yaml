# Model-written faults in the layers below Dynamo, for torch 2.13.0 on the CPU: AOTAutograd, decompositions,
# lowerings, code generation and meta kernels. They measure whether the faulty function can be named from the witness.
# `benchmarks/planted/faults.py` explains the keys.
format: 1
faults:
- name: views_share_first_base
  kind: aot
  description: Outputs that are views of intermediates are all rebuilt from the first such intermediate
  file: _functorch/_aot_autograd/runtime_wrappers.py
  function: AliasOfIntermediateHandler.__init__
  anchor: info.base_idx + num_user_outputs
  edit: num_user_outputs
  target: aot_eager
  witness: |
    def program(x):
        a, b = x.sin(), x.cos()
        return a[0], a[1], b[0], b[1]
    def make_inputs(): return (torch.randn(2, 3, requires_grad=True),)

- name: update_indexed_by_input
  kind: aot
  description: A mutated input's new value is looked up by its place among all inputs, not among the mutated ones
  file: _functorch/_aot_autograd/runtime_wrappers.py
  function: _create_runtime_wrapper
  anchor: f'updated_inputs[{i}]'
  edit: f'updated_inputs[{inpt_idx}]'
  target: aot_eager
  witness: |
    def program(x, y):
        z = x.sin()
        y.add_(z)
        return z
    def make_inputs(): return torch.randn(3), torch.randn(3, requires_grad=True).clone()

- name: rebuilt_alias_loses_offset
  kind: aot
  description: An alias that is rebuilt with as_strided starts where its base does
  file: _functorch/_aot_autograd/functional_utils.py
  function: gen_alias_from_base
  anchor: aliased_base_tensor.as_strided(size, stride, storage_offset)
  edit: aliased_base_tensor.as_strided(size, stride)
  target: aot_eager
  witness: |
    SETTINGS = {"dynamic": True}
    def program(x):
        return x[x.size(0) // 2 :].detach()
    def make_inputs(): return (torch.randn(6, 3, requires_grad=True),)

- name: stride_change_is_no_mutation
  kind: aot
  description: An input whose sizes stay the same is taken to keep its metadata, although its strides change
  file: _functorch/_aot_autograd/functional_utils.py
  function: has_metadata_mutation
  anchor: same_sizes and same_strides and same_offsets
  edit: same_sizes and same_offsets
  target: aot_eager
  witness: |
    def program(x):
        torch.ops.aten.t_(x)
        return x + 1
    def make_inputs(): return (torch.randn(3, 3),)

- name: softplus_threshold_without_beta
  kind: decomposition
  description: The gradient of softplus compares the input with the threshold before scaling it by beta
  file: _decomp/decompositions.py
  function: softplus_backward
  anchor: x * beta > threshold
  edit: x > threshold
  target: aot_eager_decomp_partition
  witness: |
    def program(x):
        return torch.nn.functional.softplus(x, beta=0.25, threshold=1.0)
    def make_inputs(): return (torch.tensor([-1.0, 0.5, 2.0, 3.0], requires_grad=True),)

- name: norm_epsilon_outside_root
  kind: decomposition
  description: A normalisation adds its epsilon to the standard deviation, not to the variance
  file: _refs/__init__.py
  function: _normalize
  anchor: torch.rsqrt(biased_var + eps)
  edit: torch.reciprocal(torch.sqrt(biased_var) + eps)
  target: aot_eager_decomp_partition
  witness: |
    def program(x):
        return torch.nn.functional.layer_norm(x.tanh(), (4,), eps=0.1) + x
    def make_inputs(): return (torch.randn(3, 4),)

- name: fmin_tests_wrong_operand
  kind: decomposition
  description: fmin looks for a NaN in the operand that it then returns
  file: _inductor/decomposition.py
  function: fmin
  anchor: torch.isnan(other)
  edit: torch.isnan(self)
  target: inductor
  witness: |
    def program(x, y):
        return torch.fmin(x, y)
    def make_inputs(): return torch.tensor([1.0, float("nan"), 3.0]), torch.tensor([float("nan"), 2.0, 1.0])

- name: strided_scatter_ignores_start
  kind: lowering
  description: An assignment to a slice with a step counts the steps from zero, not from the slice's start
  file: _inductor/lowering.py
  function: slice_scatter
  anchor: ModularIndexing(idx[dim] - start, 1, step)
  edit: ModularIndexing(idx[dim], 1, step)
  target: inductor
  witness: |
    def program(x, values):
        y = x * 2
        y[1::2] = values
        return y
    def make_inputs(): return torch.randn(8), torch.randn(4)

- name: permute_loses_offset
  kind: lowering
  description: A permutation of a view of a buffer starts at the beginning of the buffer
  file: _inductor/ir.py
  function: PermuteView.create
  anchor: old_layout.offset
  edit: sympy.S.Zero
  target: inductor
  witness: |
    def program(x):
        return x[1:].t() + 1
    def make_inputs(): return (torch.randn(4, 5),)

- name: variance_correction_is_one
  kind: lowering
  description: A short variance takes any correction other than zero to be one
  file: _inductor/lowering.py
  function: var_mean_sum_
  anchor: denom - correction
  edit: denom - 1
  target: inductor
  witness: |
    def program(x):
        return torch.std(x, dim=1, correction=2)
    def make_inputs(): return (torch.randn(3, 5),)

- name: maximum_starts_at_smallest_positive
  kind: codegen
  description: A floating maximum starts from numeric_limits::min(), which is positive
  file: _inductor/codegen/cpp.py
  function: reduction_init
  anchor: f'-std::numeric_limits<{cdtype}>::infinity()'
  edit: f'std::numeric_limits<{cdtype}>::min()'
  target: inductor
  witness: |
    def program(x):
        return (x - 10).amax(1)
    def make_inputs(): return (torch.randn(3, 40),)

- name: vector_index_steps_by_one
  kind: codegen
  description: An index that is used as a value rises by one from lane to lane, whatever its stride
  file: _inductor/codegen/cpp.py
  function: CppVecOverrides.index_expr
  anchor: V.kernel.arange(value, stride)
  edit: V.kernel.arange(value, 1)
  target: inductor
  witness: |
    def program(x):
        return x.sin() * torch.arange(0, 96, 3)
    def make_inputs(): return (torch.randn(32),)

- name: mutation_fused_with_other_index
  kind: codegen
  description: A mutation is fused with an earlier read of the same buffer, although that reads other elements
  file: _inductor/scheduler.py
  function: Scheduler.fusable_weak_dep
  anchor: read.index == write.index
  edit: 'True'
  target: inductor
  witness: |
    def program(x):
        x.add_(x.flip(0))
    def make_inputs(): return (torch.randn(64),)

- name: ceil_mode_keeps_window_in_padding
  kind: meta
  description: The size of a pooling with ceil_mode counts a last window that starts just where the padding does
  file: _meta_registrations.py
  function: pooling_output_shape_pad_lr
  anchor: (outputSize - 1) * stride >= inputSize + pad_l
  edit: (outputSize - 1) * stride > inputSize + pad_l
  target: aot_eager
  witness: |
    def program(x):
        y = torch.nn.functional.avg_pool2d(x, 2, 2, padding=1, ceil_mode=True)
        return y / y.size(-1)
    def make_inputs(): return (torch.randn(1, 2, 5, 5),)
