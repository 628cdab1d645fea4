# Model-written faults in every layer of torch.compile, for torch 2.13.0 on the CPU: decompositions, lowerings, code
# generation, AOTAutograd, meta kernels and Dynamo. They measure whether a run aimed at a function finds a fault in it.
# `benchmarks/planted/faults.py` explains the keys.
# Held out: measure with this set, and do not read it when working on how programs are generated or a run is aimed.
format: 1
faults:
- name: huber_lower_slope_without_delta
  kind: decomposition
  description: The gradient of the Huber loss is not scaled by delta where the input is far below the target
  file: _decomp/decompositions.py
  function: huber_loss_backward
  anchor: -norm * grad_output * delta
  edit: -norm * grad_output
  target: aot_eager_decomp_partition
  witness: |
    def program(x, y):
        return torch.nn.functional.huber_loss(x, y, delta=0.5)
    def make_inputs(): return torch.tensor([-3.0, 0.1, 2.0], requires_grad=True), torch.zeros(3)

- name: layer_norm_gradient_sums_last_axis
  kind: decomposition
  description: One sum in the gradient of layer_norm runs over the last axis, not over all the normalised ones
  file: _decomp/decompositions.py
  function: native_layer_norm_backward
  anchor: torch.sum(c1, inner_dim_indices, True)
  edit: torch.sum(c1, -1, True)
  target: aot_eager_decomp_partition
  witness: |
    def program(x):
        return torch.nn.functional.layer_norm(x, (3, 4))
    def make_inputs(): return (torch.randn(2, 3, 4, requires_grad=True),)

- name: clockwise_turn_flips_first_axis
  kind: decomposition
  description: A rotation by three quarters flips axis zero, not the first of the axes that it was given
  file: _refs/__init__.py
  function: rot90
  anchor: torch.flip(a, (dims[0],))
  edit: torch.flip(a, (0,))
  target: inductor
  witness: |
    def program(x):
        return torch.rot90(x, -1, (1, 2))
    def make_inputs(): return (torch.randn(2, 3, 4),)

- name: one_row_addmm_loses_beta
  kind: decomposition
  description: addmm of a single row and a small matrix adds its bias without scaling it by beta
  file: _inductor/decomposition.py
  function: addmm
  branch: mat2.size(0) <= 16
  anchor: beta * self
  edit: self
  target: inductor
  witness: |
    def program(bias, row, matrix):
        return torch.addmm(bias, row, matrix, beta=0.5)
    def make_inputs(): return torch.randn(5), torch.randn(1, 4), torch.randn(4, 5)

- name: average_counts_overhang
  kind: lowering
  description: An average pooling with ceil_mode counts the part of a last window that lies beyond the padding
  file: _inductor/lowering.py
  function: _avg_poolnd
  anchor: Min(hstart + kernel_size[i], h[i] + padding[i])
  edit: hstart + kernel_size[i]
  target: inductor
  witness: |
    def program(x):
        return torch.nn.functional.avg_pool2d(x, 2, ceil_mode=True)
    def make_inputs(): return (torch.randn(1, 2, 5, 5),)

- name: lower_diagonal_read_from_above
  kind: lowering
  description: A diagonal with a negative offset is shifted along the second axis, not the first
  file: _inductor/lowering.py
  function: diagonal
  anchor: (-offset, 0)
  edit: (0, -offset)
  target: inductor
  witness: |
    def program(x):
        return torch.diagonal(x, -1) * 2
    def make_inputs(): return (torch.randn(4, 4),)

- name: split_axis_scaled_by_outer_size
  kind: lowering
  description: A reshape that splits an axis of a computed tensor scales the outer index by the outer size
  file: _inductor/ir.py
  function: View._dynamic_reshape_indexer
  anchor: var2 * size_new + var
  edit: var2 * size_new2 + var
  target: inductor
  witness: |
    def program(x, y):
        return x.sin().view(2, 3, 4) + y
    def make_inputs(): return torch.randn(2, 12), torch.randn(2, 3, 4)

- name: vector_minimum_drops_nan
  kind: codegen
  description: A vectorised minimum is written as a clamp, which passes on a NaN from its first operand only
  file: _inductor/codegen/cpp.py
  function: CppVecOverrides.minimum
  anchor: f'at::vec::minimum({a}, {b})'
  edit: f'at::vec::clamp_max({a}, {b})'
  target: inductor
  witness: |
    def program(x, y):
        return torch.minimum(x, y.log())
    def make_inputs(): return torch.randn(32), torch.randn(32)

- name: partial_tile_has_full_rows
  kind: codegen
  description: A transposed tile is laid out with rows of a whole vector, also at the edge where they are shorter
  file: _inductor/codegen/cpp.py
  function: CppTile2DKernel.gen_transposed_tile_load_store
  anchor: cexpr_index(self.num_elems)
  edit: cexpr_index(factor)
  target: inductor
  witness: |
    def program(x, y):
        return x + y.t()
    def make_inputs(): return torch.randn(37, 43), torch.randn(43, 37)

- name: tangents_ignore_mutated_inputs
  kind: aot
  description: The backward picks an output's gradient without skipping those of the mutated inputs before it
  file: _functorch/_aot_autograd/runtime_wrappers.py
  function: _codegen_backward_prologue
  anchor: num_mutated_runtime_inps + i
  edit: i
  target: aot_eager
  witness: |
    def program(x, y):
        y.mul_(2)
        return x.sin() + y
    def make_inputs(): return torch.randn(3, requires_grad=True), torch.randn(3, requires_grad=True).clone()
    def drive(run, inputs):
        out = run(*inputs)
        return torch.autograd.grad((3 * out + inputs[1]).sum(), inputs[0])

- name: equal_outputs_share_storage
  kind: aot
  description: Common subexpressions are kept apart when they are outputs, but not when outputs are views of them
  file: _functorch/compile_utils.py
  function: fx_graph_cse
  anchor: n in nodes_that_alias_outputs
  edit: n in output_node.all_input_nodes
  target: aot_eager_decomp_partition
  witness: |
    def program(x, y):
        return x.sin(), y.cos().t(), y.cos().flatten()
    def make_inputs(): return torch.randn(3, requires_grad=True), torch.randn(2, 3)
    def drive(run, inputs):
        _, first, second = run(*inputs)
        first.add_(1)
        return first, second

- name: transposed_channels_without_groups
  kind: meta
  description: A transposed convolution is given the output channels of one group
  file: _meta_registrations.py
  function: calc_conv_nd_return_shape
  anchor: groups * weight.shape[1]
  edit: weight.shape[1]
  target: aot_eager
  witness: |
    def program(x, weight):
        y = torch.nn.functional.conv_transpose1d(x, weight, groups=2)
        return y / y.size(1)
    def make_inputs(): return torch.randn(1, 4, 5), torch.randn(4, 3, 2)

- name: range_slice_forgets_step
  kind: containers
  description: A slice of a range takes the step of the slice alone, not its product with the step of the range
  file: _dynamo/variables/lists.py
  function: RangeVariable.apply_slice
  anchor: self.step() * slice_step
  edit: slice_step
  witness: |
    def program(x):
        for i in range(0, 8, 2)[1:]:
            x = x + i
        return x

- name: same_input_compared_with_itself
  kind: guards
  description: The guard that two inputs are one object compares one of them with itself
  file: _dynamo/guards.py
  function: GuardBuilder.DUPLICATE_INPUT
  anchor: f'{ref_b} is {ref_a}'
  edit: f'{ref_a} is {ref_a}'
  witness: |
    def program(x, y):
        return x + 2 * y
    def drive(run, inputs):
        (x,) = inputs
        return run(x, x), run(x, x + 1)

- name: negative_size_expression_is_false
  kind: control
  description: A branch on a symbolic integer takes a negative value to be false
  file: _dynamo/symbolic_convert.py
  function: generic_jump.inner
  anchor: value.sym_num != 0
  edit: value.sym_num > 0
  witness: |
    SETTINGS = {"dynamic": True}
    def program(x):
        if x.size(0) - x.size(1):
            return x + 1
        return x - 1
    def make_inputs(): return (torch.randn(3, 5),)
