# Model-written faults in the layers below Dynamo, for torch 2.13.0 on the CPU: AOTAutograd, decompositions,
# lowerings, code generation and meta kernels. They measure whether the faulty function can be named from the witness.
# `benchmarks/planted/faults.py` explains the keys.
# Held out: measure with this set, and do not read it when working on how a cause is found.
format: 1
faults:
- name: overlapping_pair_not_merged
  kind: aot
  description: Two inputs that overlap are compiled as separate tensors although one is mutated
  file: _functorch/_aot_autograd/runtime_wrappers.py
  function: merge_view_inputs
  anchor: len(aliased_input_indices_no_false_sharing) <= 1
  edit: len(aliased_input_indices_no_false_sharing) <= 2
  target: aot_eager
  witness: |
    def program(a, b):
        a.mul_(2)
        return a + b
    def make_inputs():
        base = torch.randn(5)
        return base[:4], base[1:]

- name: disabled_grad_mode_not_replayed
  kind: aot
  description: A graph's change of the grad mode is tested for truth, so switching it off is lost
  file: _functorch/_aot_autograd/runtime_wrappers.py
  function: _codegen_epilogue
  anchor: runtime_metadata.grad_enabled_mutation is not None
  edit: runtime_metadata.grad_enabled_mutation
  target: aot_eager
  witness: |
    def program(x):
        y = x.sin()
        torch.set_grad_enabled(False)
        return y
    def make_inputs(): return (torch.randn(3, requires_grad=True),)
    def drive(run, inputs):
        with torch.enable_grad():
            return run(*inputs) * 2

- name: same_shape_view_taken_for_input
  kind: aot
  description: A view of an input that has the input's shape is classed as the input itself
  file: _functorch/_aot_autograd/collect_metadata_analysis.py
  function: run_functionalized_fw_and_collect_metadata.inner
  anchor: is_input_tensor = id(o) in inp_tensor_ids
  edit: is_input_tensor = o.shape == flat_f_args[base_idx].shape
  target: aot_eager
  witness: |
    def program(x):
        return x.t(), x.sum(0)
    def make_inputs(): return (torch.randn(3, 3),)

- name: differentiable_mutation_kept_in_graph
  kind: aot
  description: A mutation of an input stays in the graph although the input requires a gradient
  file: _functorch/_aot_autograd/functional_utils.py
  function: _check_if_mutation_can_be_in_graph
  anchor: not mutates_metadata and (not requires_grad)
  edit: not mutates_metadata
  target: aot_eager
  witness: |
    def program(x):
        x.mul_(3)
        return x + 1
    def make_inputs(): return (torch.randn(3, requires_grad=True).clone(),)

- name: index_add_skips_small_alpha
  kind: decomposition
  description: index_add scales its source only by an alpha above one
  file: _decomp/decompositions.py
  function: _index_add
  anchor: alpha != 1
  edit: alpha > 1
  target: inductor
  witness: |
    def program(x, index, source):
        return x.index_add(0, index, source, alpha=0.5)
    def make_inputs(): return torch.randn(4, 3), torch.tensor([0, 2]), torch.randn(2, 3)

- name: diagonal_gradient_swaps_axes
  kind: decomposition
  description: The gradient of a diagonal is scattered with its axes exchanged, so on the other side of the main one
  file: _decomp/decompositions.py
  function: diagonal_backward
  anchor: torch.diagonal_scatter(grad_input, grad_output, offset, dim1, dim2)
  edit: torch.diagonal_scatter(grad_input, grad_output, offset, dim2, dim1)
  target: aot_eager_decomp_partition
  witness: |
    def program(x):
        return x.diagonal(1).exp()
    def make_inputs(): return (torch.randn(4, 4, requires_grad=True),)

- name: logsumexp_subtracts_negative_infinity
  kind: decomposition
  description: logsumexp guards only against a maximum of plus infinity, so a fully masked row gives NaN
  file: _refs/__init__.py
  function: logsumexp
  anchor: maxes.abs()
  edit: maxes
  target: aot_eager_decomp_partition
  witness: |
    def program(x, mask):
        return x.masked_fill(mask, float("-inf")).logsumexp(1)
    def make_inputs(): return torch.randn(2, 3), torch.tensor([[True, True, True], [False, True, False]])

- name: slice_start_scaled_by_step
  kind: lowering
  description: A slice of a value that has no buffer multiplies its start by its step
  file: _inductor/ir.py
  function: SliceView.create.reindex
  anchor: index[dim] * step + start
  edit: (index[dim] + start) * step
  target: inductor
  witness: |
    def program(x):
        return x.sin()[1:7:2] + 1
    def make_inputs(): return (torch.randn(10),)

- name: unrolled_argmax_takes_last_tie
  kind: lowering
  description: A short argmax or argmin gives the last of equal elements, not the first
  file: _inductor/ir.py
  function: get_reduction_combine_fn
  anchor: ops.lt(a_index, b_index)
  edit: ops.lt(b_index, a_index)
  target: inductor
  witness: |
    def program(x):
        return x.argmax(1)
    def make_inputs(): return (torch.tensor([[1, 5, 5, 0], [2, 2, 1, 2]]),)

- name: repeat_becomes_expand
  kind: lowering
  description: A repeat is lowered as an expansion when any of its axes allows that, not when all do
  file: _inductor/lowering.py
  function: repeat
  anchor: all((a == 1 or b == 1 for a, b in zip(repeats, old_size)))
  edit: any(a == 1 or b == 1 for a, b in zip(repeats, old_size))
  target: inductor
  witness: |
    def program(x):
        return x.cos().repeat(1, 2) + 1
    def make_inputs(): return (torch.randn(2, 3),)

- name: view_of_same_size_is_buffer
  kind: codegen
  description: The wrapper passes a buffer in place of a view that has its size, whatever the view's strides
  file: _inductor/codegen/wrapper.py
  function: PythonWrapperCodegen.codegen_reinterpret_view
  anchor: size == d_size and stride == d_stride
  edit: size == d_size
  target: inductor
  witness: |
    def program(a, b):
        return a.t() @ b
    def make_inputs(): return torch.randn(4, 4), torch.randn(4, 3)

- name: vector_remainder_truncates
  kind: codegen
  description: A vectorised floating remainder truncates its quotient, so it has the sign of the dividend
  file: _inductor/codegen/cpp.py
  function: CppVecOverrides.remainder
  anchor: f'{a} - (...) * {b}'
  edit: f'{a} - ({a} / {b}).trunc() * {b}'
  target: inductor
  witness: |
    def program(x):
        return (x * 4) % 1.5
    def make_inputs(): return (torch.randn(32),)

- name: extremum_drops_nan
  kind: codegen
  description: A minimum or maximum over an axis combines with std::min or std::max, which pass over a NaN
  file: _inductor/codegen/cpp.py
  function: reduction_combine
  anchor: f'{reduction_type}_propagate_nan({var}, {next_value})'
  edit: f'std::{reduction_type}({var}, {next_value})'
  target: inductor
  witness: |
    def program(x):
        return x.sqrt().amax(1)
    def make_inputs(): return (torch.randn(3, 40),)

- name: searchsorted_always_int64
  kind: meta
  description: The meta kernel of searchsorted ignores out_int32, so a later conversion to int64 is dropped
  file: _meta_registrations.py
  function: meta_searchsorted
  anchor: torch.int32 if out_int32 else torch.int64
  edit: torch.int64
  target: aot_eager
  witness: |
    def program(edges, x):
        return torch.searchsorted(edges, x, out_int32=True).long() + 1
    def make_inputs(): return torch.tensor([-1.0, 0.0, 1.0]), torch.randn(5)
