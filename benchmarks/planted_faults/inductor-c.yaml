# Model-written faults in Inductor's passes, in features of torch.compile and under its settings, for torch 2.13.0 on
# the CPU. `benchmarks/planted/faults.py` explains the keys.
format: 1
faults:
- name: softmax_divisor_sign_applied_once
  kind: joint_graph
  description: The sign of a softmax's divisor is moved into the input, and stays in the divisor as well
  file: _inductor/fx_passes/joint_graph.py
  function: div_softmax_pattern.repl
  anchor: sign * other
  edit: other
  target: inductor
  witness: |
    def program(x):
        return torch.softmax(x / -2.0, dim=-1)
    def make_inputs(): return (torch.randn(3, 4),)

- name: view_adding_last_axis_removed
  kind: joint_graph
  description: A view is taken for a no-op when its shape merely begins with that of its input
  file: _inductor/fx_passes/joint_graph.py
  function: definitely_equal
  anchor: len(old_sizes) != len(new_sizes)
  edit: len(old_sizes) > len(new_sizes)
  target: inductor
  witness: |
    def program(x, y):
        return x.view(3, 1) * y
    def make_inputs(): return torch.randn(3), torch.randn(3, 3)

- name: constant_cumsum_counts_ones
  kind: post_grad
  description: The cumulative sum of a constant tensor becomes a range that is not scaled by the constant
  file: _inductor/fx_passes/post_grad.py
  function: pointless_cumsum_replacement.repl
  anchor: idx * fill_value
  edit: idx
  target: inductor
  witness: |
    def program(x):
        return x + torch.full((2, 4), 2.5).cumsum(1)
    def make_inputs(): return (torch.randn(2, 4),)

- name: addmm_takes_wider_addend
  kind: post_grad
  description: A product and an addition become addmm even if the addend broadcasts the product to a larger shape
  file: _inductor/fx_passes/post_grad.py
  function: is_valid_addmm_fusion
  anchor: is_expandable_to(in_shape, mm_shape)
  edit: is_expandable_to(in_shape[-2:], mm_shape)
  target: inductor
  witness: |
    def program(a, b, c):
        return a @ b + c
    def make_inputs(): return torch.randn(3, 4), torch.randn(4, 5), torch.randn(2, 3, 5)

- name: sunk_cat_loses_axis
  kind: pre_grad
  description: When a relu or tanh is moved ahead of a concatenation, the new concatenation gets no axis
  file: _inductor/fx_passes/pre_grad.py
  function: sink_cat_after_pointwise
  anchor: (new_tensors, dim)
  edit: (new_tensors,)
  target: inductor
  witness: |
    def program(a, b):
        return torch.relu(torch.cat([a, b], 1))
    def make_inputs(): return torch.randn(2, 3), torch.randn(2, 3)

- name: folded_norm_takes_momentum_as_eps
  kind: pre_grad
  description: A batch norm that is folded into a convolution on the fly reads its epsilon one argument too early
  file: _inductor/fx_passes/efficient_conv_bn_eval.py
  function: efficient_conv_bn_eval_graph_transform_inlined
  anchor: normalized_args[7]
  edit: normalized_args[6]
  target: inductor
  witness: |
    SETTINGS = {"inductor.efficient_conv_bn_eval_fx_passes": True}
    block = torch.nn.Sequential(torch.nn.Conv2d(3, 4, 3), torch.nn.BatchNorm2d(4)).eval().requires_grad_(False)
    def program(x):
        return block(x)
    def make_inputs(): return (torch.randn(2, 3, 6, 6),)

- name: joined_pieces_end_too_early
  kind: split_cat
  description: A concatenation of neighbouring pieces of a split becomes a slice that ends at their total length
  file: _inductor/fx_passes/split_cat.py
  function: mutate_cat_node
  anchor: start_fused_size + calculate_fused_tensor_size(split_node, indices)
  edit: calculate_fused_tensor_size(split_node, indices)
  target: inductor
  witness: |
    SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}, "mutate_cat_pass": {}}}
    def program(x):
        a, b, c = torch.split(x, [1, 2, 3], dim=1)
        return torch.cat([b, c], dim=1) * a
    def make_inputs(): return (torch.randn(2, 6),)

- name: stack_axis_wrapped_by_input_rank
  kind: split_cat
  description: The negative axis of a stack is normalized with the rank of a piece, not that of the result
  file: _inductor/fx_passes/split_cat.py
  function: normalize_stack_default
  anchor: node.meta['example_value'].dim()
  edit: tensors[0].meta['example_value'].dim()
  target: inductor
  witness: |
    SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}}}
    def program(a, b):
        return torch.stack([a, b], -1) + 1
    def make_inputs(): return torch.randn(3, 2), torch.randn(3, 2)

- name: permuted_attention_loses_mask
  kind: fuse_attention
  description: Attention over permuted heads with an additive mask is fused without the mask
  file: _inductor/fx_passes/fuse_attention.py
  function: _sfdp_replacement_14
  anchor: attn_mask.to(dtype=query.dtype)
  edit: None
  target: inductor
  witness: |
    def program(q, k, v, mask):
        q, k, v = q.permute(0, 2, 1, 3), k.permute(0, 2, 1, 3), v.permute(0, 2, 1, 3)
        return ((q @ k.transpose(-2, -1) / 3.0 + mask).softmax(dim=-1) @ v).flatten()
    def make_inputs(): return *(torch.randn(2, 4, 3, 8) for _ in range(3)), torch.randn(4, 4)

- name: nested_scatter_views_reversed
  kind: reinplace
  description: Two nested writes through views are merged into one, with the inner view applied first
  file: _inductor/fx_passes/reinplace.py
  function: canonicalize_view_scatter_ops.handle_view_scatter
  anchor: '[scatter_view_op, *src_scatter_view_op]'
  edit: '[*src_scatter_view_op, scatter_view_op]'
  target: inductor
  witness: |
    def program(x, values):
        y = x + 1
        y[1, 2] = values
        return y
    def make_inputs(): return torch.randn(3, 3, 4), torch.randn(4)

- name: input_updated_before_last_read
  kind: reinplace
  description: An input that is overwritten at the end is updated in place, although its old value is still to be read
  file: _inductor/fx_passes/reinplace.py
  function: reinplace_inplaceable_ops_core.can_inplace
  anchor: any_use_of_views_after_node(node, shared_view_nodes, copy_node=copy_node, mutated_arg=mutated_arg)
  edit: 'False'
  target: inductor
  witness: |
    def program(x, index, values):
        old = x.clone()
        x[index] = values
        return x - old
    def make_inputs(): return torch.randn(3, 4), torch.tensor([1]), torch.randn(1, 4)

- name: packed_conv_size_ignores_dilation
  kind: mkldnn_fusion
  description: The size of a oneDNN convolution's result is worked out without the dilation
  file: _inductor/mkldnn_ir.py
  function: _prepare_convolution_fusion_create
  anchor: _conv_output_size(x_shape, weight_shape, padding, stride, dilation)
  edit: _conv_output_size(x_shape, weight_shape, padding, stride)
  target: inductor
  witness: |
    SETTINGS = {"inductor.freezing": True}
    conv = torch.nn.Conv2d(3, 4, 3, dilation=2).eval()
    def program(x):
        return conv(x)
    def make_inputs(): return (torch.randn(2, 3, 8, 8),)
    def drive(run, inputs):
        with torch.no_grad():
            return run(*inputs)

- name: residual_linear_loses_bias
  kind: mkldnn_fusion
  description: A oneDNN linear layer that is fused with an addition is called without its bias
  file: _inductor/mkldnn_ir.py
  function: LinearBinary.create
  anchor: inputs = [x, y, w]
  edit: inputs, B = [x, y, w], None
  target: inductor
  witness: |
    SETTINGS = {"inductor.freezing": True}
    linear = torch.nn.Linear(8, 8).bfloat16().eval()
    torch.nn.init.constant_(linear.bias, 4.0)
    def program(x, y):
        return linear(x) + y
    def make_inputs(): return torch.randn(4, 8).bfloat16(), torch.randn(4, 8).bfloat16()
    def drive(run, inputs):
        with torch.no_grad():
            return run(*inputs)

- name: cond_gets_base_of_view
  kind: features
  description: An operand of torch.cond that is a view is passed by the name of its buffer
  file: _inductor/codegen/wrapper.py
  function: PythonWrapperCodegen.codegen_conditional
  anchor: buf.codegen_reference()
  when: isinstance(buf, ir.ReinterpretView)
  edit: buf.get_name()
  target: inductor
  witness: |
    def program(x):
        return torch.cond(x.sum() > 0, lambda t: t.sin(), lambda t: t.cos(), (x[1],))
    def make_inputs(): return (torch.randn(3, 4),)

- name: compiled_nadam_corrects_with_old_product
  kind: features
  description: A compiled NAdam step corrects its momentum with this step's product of decays, not the next one's
  file: optim/nadam.py
  function: _single_tensor_nadam
  branch: differentiable or capturable
  anchor: mu_product * mu_next
  edit: mu_product
  target: aot_eager
  witness: |
    weight = torch.nn.Parameter(torch.ones(2))
    optimizer = torch.optim.NAdam([weight], lr=0.5)
    def program():
        optimizer.step()
    def drive(run, inputs):
        weight.grad = inputs[0].clone()
        run()
        return weight.detach().clone()

- name: mutated_block_taken_as_slice
  kind: features
  description: A view that is narrowed along two axes reaches a mutating custom operator as a slice along the last
  file: _higher_order_ops/auto_functionalize.py
  function: try_use_slice
  anchor: count != 1
  edit: count == 0
  target: inductor
  witness: |
    @torch.library.custom_op("planted::negate_", mutates_args=["x"])
    def negate_(x: torch.Tensor) -> None:
        x.neg_()
    def program(x):
        y = x + 1
        negate_(y[:2, :2])
        return y
    def make_inputs(): return (torch.randn(3, 4),)

- name: subclass_guard_compares_with_itself
  kind: features
  description: The guard on a tensor subclass compares the recorded metadata with the traced value, not the new one
  file: _dynamo/guards.py
  function: GuardBuilder.TENSOR_SUBCLASS_METADATA_MATCH
  anchor: x.__tensor_flatten__()[1] == original_metadata
  edit: metadata == original_metadata
  target: aot_eager
  witness: |
    class Scaled(torch.Tensor):
        def __new__(cls, inner, scale):
            return torch.Tensor._make_wrapper_subclass(cls, inner.shape, dtype=inner.dtype)
        def __init__(self, inner, scale):
            self.inner, self.scale = inner, scale
        def __repr__(self):
            return "Scaled"
        def __tensor_flatten__(self):
            return ["inner"], self.scale
        @staticmethod
        def __tensor_unflatten__(tensors, scale, size, stride):
            return Scaled(tensors["inner"], scale)
        @classmethod
        def __torch_dispatch__(cls, func, types, args, kwargs=None):
            first, *rest = args
            return Scaled(func(first.inner, *rest, **(kwargs or {})), first.scale)
    def program(x):
        return x * 2
    def drive(run, inputs):
        results = [run(Scaled(inputs[0], scale)) for scale in (2, 3)]
        return [result.inner * result.scale for result in results]

- name: data_dependent_select_ignores_stride
  kind: features
  description: An index that comes from a tensor's value is added to the offset without the stride of its axis
  file: _inductor/codegen/wrapper.py
  function: PythonWrapperCodegen.codegen_dynamic_select_index
  anchor: node.base_dim_stride
  edit: '1'
  target: inductor
  witness: |
    SETTINGS = {"dynamo.capture_scalar_outputs": True}
    def program(x, index):
        return x.select(0, index.item()) * 2
    def make_inputs(): return torch.randn(3, 4), torch.tensor(2)

- name: folded_product_reshaped_back
  kind: features
  description: A matrix times a batch is computed transposed, and the result is reshaped where it should be transposed
  file: _decomp/decompositions.py
  function: matmul
  anchor: output.mT.contiguous()
  edit: output.reshape(output.mT.shape)
  target: aot_eager
  witness: |
    def program(a, b):
        return a @ b
    def make_inputs(): return torch.randn(3, 4, requires_grad=True), torch.randn(2, 2, 4, 5)

- name: running_variance_counts_batch_only
  kind: features
  description: The running variance of a batch norm is corrected for the size of the batch, without the spatial axes
  file: _decomp/decompositions.py
  function: native_batch_norm_helper
  anchor: input.numel() / input.shape[1]
  edit: input.shape[0]
  target: inductor
  witness: |
    def program(x, mean, variance):
        return torch.nn.functional.batch_norm(x, mean, variance, training=True)
    def make_inputs(): return torch.randn(2, 3, 4, 4), torch.zeros(3), torch.ones(3)

- name: threads_overwrite_shared_sum
  kind: configuration
  description: Each thread of a long parallel sum stores its share in the common accumulator, not in its own
  file: _inductor/codegen/cpp.py
  function: CppKernel._use_acc_helper
  anchor: f'{result}_local = cascade_sum_final(&{helper_val});'
  edit: f'{result} = cascade_sum_final(&{helper_val});'
  target: inductor
  witness: |
    SETTINGS = {"inductor.cpp.threads": 2}
    def program(x):
        return x.abs().sum()
    def make_inputs(): return (torch.randn(40000),)

- name: cpp_wrapper_index_put_replaces
  kind: configuration
  description: The C++ wrapper calls the fallback of index_put without its accumulate flag
  file: _inductor/codegen/cpp_wrapper_cpu.py
  function: CppWrapperCpu._generate_index_put_fallback
  anchor: accumulate
  edit: "'0'"
  target: inductor
  witness: |
    SETTINGS = {"inductor.cpp_wrapper": True}
    def program(x, mask, values):
        return x.index_put((mask,), values, accumulate=True)
    def make_inputs(): return torch.randn(3), torch.tensor([True, False, True]), torch.randn(2)

- name: gemm_template_ignores_beta
  kind: configuration
  description: The autotuned C++ template of addmm is not told the factor of the addend
  file: _inductor/kernel/mm.py
  function: tuned_addmm
  branch: use_cpp_gemm_template
  anchor: beta
  edit: '1'
  target: inductor
  witness: |
    SETTINGS = {"inductor.freezing": True, "inductor.max_autotune": True, "inductor.max_autotune_gemm_backends": "CPP"}
    class Affine(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.weight = torch.nn.Parameter(torch.randn(16, 32))
        def forward(self, x, addend):
            return torch.addmm(addend, x, self.weight, beta=0.5)
    program = Affine().eval()
    def make_inputs(): return torch.randn(8, 16), torch.randn(8, 32)
    def drive(run, inputs):
        with torch.no_grad():
            return run(*inputs)

- name: batched_layer_norms_default_eps
  kind: configuration
  description: Layer norms that are batched into one call lose their epsilon
  file: _inductor/fx_passes/group_batch_fusion.py
  function: BatchLayernormFusion.fuse
  anchor: "{'eps': group_epss[-1]}"
  edit: '{}'
  target: inductor
  witness: |
    SETTINGS = {"inductor.pre_grad_fusion_options": {"batch_layernorm": {}}}
    def program(*xs):
        return torch.cat([torch.nn.functional.layer_norm(x, (4,), eps=0.1) for x in xs])
    def make_inputs(): return tuple(torch.randn(2, 4) for _ in range(5))
