# Model-written faults in Inductor's passes and in features of torch.compile, for torch 2.13.0 on the CPU.
# `benchmarks/planted/faults.py` explains the keys.
format: 1
faults:
- name: zeros_minus_is_no_op
  kind: joint_graph
  description: A subtraction is removed when either operand is a tensor of zeros, as an addition is
  file: _inductor/fx_passes/joint_graph.py
  function: remove_no_ops
  anchor: node.args[1] not in zeros
  when: node.args[0] in zeros
  edit: 'False'
  target: inductor
  witness: |
    def program(x):
        return torch.zeros_like(x) - x

- name: softmax_scale_aligned_left
  kind: joint_graph
  description: The shape of a softmax's scale is padded on the wrong side, so one that varies along the axis is hoisted
  file: _inductor/fx_passes/joint_graph.py
  function: _other_is_broadcasted_in_dim
  anchor: '[1] * (inp_ndim - len(other_shape)) + list(other_shape)'
  edit: list(other_shape) + [1] * (inp_ndim - len(other_shape))
  target: inductor
  witness: |
    def program(x, scale):
        return torch.softmax(x * scale, dim=-1)
    def make_inputs(): return torch.randn(3, 4), torch.tensor([0.5, 1.0, 2.0, 3.0])

- name: equal_permutes_cancel
  kind: joint_graph
  description: Two equal permutations in a row are taken to cancel, as two equal transposes do
  file: _inductor/fx_passes/joint_graph.py
  function: pointless_permute_pair
  anchor: perm1[perm2[i]] != i
  when: list(perm1) == list(perm2)
  edit: 'False'
  target: inductor
  witness: |
    def program(x):
        return x.permute(1, 2, 0).permute(1, 2, 0) + 1
    def make_inputs(): return (torch.randn(3, 3, 3),)

- name: cat_slice_beyond_first
  kind: post_grad
  description: A prefix of a concatenation that is appended to it is cut from the first piece, even if that is too short
  file: _inductor/fx_passes/post_grad.py
  function: cat_slice_cat
  anchor: V.graph.sizevars.statically_known_leq(...)
  edit: 'True'
  target: inductor
  witness: |
    def program(a, b):
        both = torch.cat([a, b], 1)
        return torch.cat([both, both[:, :3]], 1)
    def make_inputs(): return torch.randn(2, 2), torch.randn(2, 4)

- name: split_cat_ignores_order
  kind: post_grad
  description: A concatenation of all pieces of a split is removed, whatever their order
  file: _inductor/fx_passes/post_grad.py
  function: is_valid_splitwithsizes_cat
  anchor: cat_items_args_order != list(range(len(split_sizes)))
  edit: sorted(cat_items_args_order) != list(range(len(split_sizes)))
  target: inductor
  witness: |
    def program(x):
        a, b = x.split([2, 3], 1)
        return torch.cat([b, a], 1) + 1
    def make_inputs(): return (torch.randn(2, 5),)

- name: balanced_pad_is_no_op
  kind: post_grad
  description: A padding that adds on one side what it crops on the other is removed
  file: _inductor/fx_passes/post_grad.py
  function: constant_pad_nd
  anchor: all((p == 0 for p in padding))
  edit: sum(padding) == 0
  target: inductor
  witness: |
    def program(x):
        return x - torch.nn.functional.pad(x, (1, -1))
    def make_inputs(): return (torch.randn(2, 5),)

- name: activation_sinks_into_shared_cat
  kind: pre_grad
  description: A relu or tanh is moved ahead of a concatenation that has other users
  file: _inductor/fx_passes/pre_grad.py
  function: sink_cat_after_pointwise.one_user
  anchor: len(users) == 1
  when: len(users) > 1
  edit: 'True'
  target: inductor
  witness: |
    def program(a, b):
        both = torch.cat([a, b])
        return torch.tanh(both) + both
    def make_inputs(): return torch.randn(3), torch.randn(4)

- name: unbind_stack_moves_backwards
  kind: split_cat
  description: An unbind and a stack become a movedim whose source and destination are exchanged
  file: _inductor/fx_passes/split_cat.py
  function: UnbindCatRemover.get_transform_params
  anchor: (split_dim, cat_dim)
  edit: (cat_dim, split_dim)
  target: inductor
  witness: |
    SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}, "unbind_stack_pass": {}}}
    def program(x):
        return torch.stack(torch.unbind(x, 0), 2).flatten() + 1
    def make_inputs(): return (torch.randn(3, 3, 3),)

- name: masked_attention_default_scale
  kind: fuse_attention
  description: Attention with an additive mask is fused without its scale, so the default one applies
  file: _inductor/fx_passes/fuse_attention.py
  function: _sfdp_replacement_5
  anchor: 1.0 / inv_scale
  edit: None
  target: inductor
  witness: |
    def program(q, k, v, mask):
        return torch.softmax(q @ k.transpose(-2, -1) / 1.5 + mask, dim=-1) @ v
    def make_inputs(): return *(torch.randn(2, 3, 4, 8) for _ in range(3)), torch.randn(4, 4)

- name: reinplace_overlooks_views
  kind: reinplace
  description: An update is made in place although a view of the old value, taken earlier, is read later
  file: _inductor/fx_passes/reinplace.py
  function: reinplace_inplaceable_ops_core.any_use_of_views_after_node
  anchor: shared_view_nodes
  when: len(shared_view_nodes) > 1
  edit: '[mutated_arg]'
  target: inductor
  witness: |
    def program(x, index, values):
        y = x @ x
        row = y[0]
        updated = y.index_put((index,), values)
        return updated + row
    def make_inputs(): return torch.randn(3, 3, requires_grad=True), torch.tensor([0]), torch.randn(1, 3)

- name: folded_scale_skips_bias
  kind: freezing
  description: A constant factor after a frozen convolution is folded into the weight, and not into the bias
  file: _inductor/fx_passes/binary_folding.py
  function: binary_folding_init._create_new_conv_node
  anchor: bias is not None
  edit: 'False'
  target: inductor
  witness: |
    SETTINGS = {"inductor.freezing": True}
    conv = torch.nn.Conv2d(3, 4, 3).eval()
    def program(x):
        return conv(x) * 2.5
    def make_inputs(): return (torch.randn(2, 3, 6, 6),)
    def drive(run, inputs):
        with torch.no_grad():
            return run(*inputs)

- name: residual_conv_loses_activation
  kind: mkldnn_fusion
  description: A oneDNN convolution that is fused with an addition and a relu is called without the relu
  file: _inductor/mkldnn_ir.py
  function: ConvolutionBinary.create
  anchor: unary_attr
  when: unary_attr is not None
  edit: None
  target: inductor
  witness: |
    SETTINGS = {"inductor.freezing": True}
    conv = torch.nn.Conv2d(3, 3, 3, padding=1).eval()
    def program(x):
        return torch.relu(conv(x) + x)
    def make_inputs(): return (torch.randn(2, 3, 6, 6),)
    def drive(run, inputs):
        with torch.no_grad():
            return run(*inputs)

- name: batched_clamps_share_bounds
  kind: group_batch_fusion
  description: Calls are batched without regard to their keywords, so all get those of the first
  file: _inductor/fx_passes/group_batch_fusion.py
  function: BatchMathOpsPreGradFusion.match
  anchor: str(node.kwargs)
  edit: "''"
  target: inductor
  witness: |
    SETTINGS = {"inductor.pre_grad_fusion_options": {"batch_clamp": {}}}
    def program(*xs):
        return torch.cat([torch.clamp(x, min=-0.1 * i, max=0.1 * i) for i, x in enumerate(xs)])
    def make_inputs(): return tuple(torch.randn(4) for _ in range(5))

- name: while_loop_runs_once
  kind: features
  description: The body of a while_loop runs once when the condition is false from the start
  file: _inductor/codegen/wrapper.py
  function: PythonWrapperCodegen.codegen_while_loop
  anchor: f'should_loop = {cond_outer_outputs[0]}'
  edit: "'should_loop = True'"
  target: inductor
  witness: |
    def program(i, x):
        return torch.while_loop(lambda i, x: i < 3, lambda i, x: (i + 1, x * 2), (i, x))
    def make_inputs(): return torch.tensor(3), torch.randn(4)

- name: autocast_ignores_enabled
  kind: features
  description: An autocast block with enabled=False is traced as an enabled one
  file: _dynamo/variables/ctx_manager.py
  function: AutocastModeVariable.create
  anchor: bound_args.arguments[key]
  when: key == 'enabled'
  edit: 'True'
  target: aot_eager
  witness: |
    def program(x):
        with torch.autocast("cpu", dtype=torch.bfloat16):
            low = x @ x
            with torch.autocast("cpu", enabled=False):
                return low, x @ x.T
    def make_inputs(): return (torch.randn(3, 3),)

- name: amsgrad_forgets_maximum
  kind: features
  description: A compiled Adam step with amsgrad keeps the latest second moment, not the largest
  file: optim/adam.py
  function: _single_tensor_adam
  anchor: torch.maximum(max_exp_avg_sq, exp_avg_sq)
  edit: exp_avg_sq
  target: aot_eager
  witness: |
    weight = torch.nn.Parameter(torch.ones(2))
    optimizer = torch.optim.Adam([weight], lr=0.1, betas=(0.9, 0.5), amsgrad=True)
    def program():
        optimizer.step()
    def drive(run, inputs):
        for factor in (1.0, 0.1):
            weight.grad = inputs[0] * factor
            run()
        return weight.detach().clone()

- name: mutated_view_loses_offset
  kind: features
  description: A view that a custom operator mutates is rebuilt at the start of its base
  file: _higher_order_ops/auto_functionalize.py
  function: AsStridedViewInfo.regenerate_view
  anchor: self.storage_offset
  edit: '0'
  target: inductor
  witness: |
    @torch.library.custom_op("planted::double_", mutates_args=["x"])
    def double_(x: torch.Tensor) -> None:
        x.mul_(2)
    def program(x):
        y = x + 1
        double_(y[1])
        return y
    def make_inputs(): return (torch.randn(3, 4),)

- name: size_floor_division_truncates
  kind: features
  description: A floor division of symbolic sizes rounds towards zero in a C++ kernel
  file: utils/_sympy/printers.py
  function: CppPrinter._print_FloorDiv
  anchor: f'c10::div_floor_integer(...'
  edit: f'(static_cast<int64_t>({x}) / static_cast<int64_t>({div}))'
  target: inductor
  witness: |
    def program(x):
        return x * -(-x.size(0) // 2)
    def make_inputs():
        x = torch.randn(7)
        torch._dynamo.mark_dynamic(x, 0)
        return (x,)

- name: data_dependent_bound_not_wrapped
  kind: features
  description: A negative slice bound that comes from a tensor's value is not counted from the end
  file: _inductor/codegen/wrapper.py
  function: PythonWrapperCodegen.codegen_dynamic_slice_size.clamp_index
  anchor: x + node.size
  edit: x
  target: inductor
  witness: |
    SETTINGS = {"dynamo.capture_scalar_outputs": True}
    def program(x, end):
        return x[: end.item()] * 2
    def make_inputs(): return torch.randn(6), torch.tensor(-2)

- name: matmul_tiles_inner_batch
  kind: features
  description: A right operand that is broadcast along its last batch axis is tiled as if along the first
  file: _decomp/decompositions.py
  function: matmul
  anchor: tensor2.expand(tensor2_expand_size).reshape(expand_batch_product, m2, p)
  when: dim_tensor2 > 3 and str(batch_tensor2[-1]) == '1' and str(expand_batch_portion[-1]) != '1'
  edit: >-
    tensor2.expand(*expand_batch_portion[:-1], 1, m2, p).flatten(0, -3).repeat(expand_batch_portion[-1], 1, 1)
  target: aot_eager
  witness: |
    def program(a, b):
        return a @ b
    def make_inputs(): return torch.randn(2, 3, 4, 5), torch.randn(2, 1, 5, 4)

- name: thread_accumulator_starts_at_zero
  kind: configuration
  description: Each thread of a parallel minimum, maximum or product starts from zero
  file: _inductor/codegen/cpp.py
  function: CppKernel._gen_parallel_reduction_buffers
  anchor: f'{acc_type} {acc_local} = ...'
  when: reduction_type in ('min', 'max', 'prod')
  edit: f'{acc_type} {acc_local} = {reduction_init_fn("sum", dtype)};'
  target: inductor
  witness: |
    SETTINGS = {"inductor.cpp.threads": 2}
    def program(x):
        return (x.abs() + 1).min()
    def make_inputs(): return (torch.randn(20000),)

- name: cpp_wrapper_view_loses_offset
  kind: configuration
  description: The C++ wrapper reinterprets a buffer from its start, whatever the offset of the view
  file: _inductor/codegen/cpp_wrapper_cpu.py
  function: CppWrapperCpu.codegen_reinterpret_view
  anchor: self.codegen_sizevar(offset)
  when: offset != 0
  edit: "'0L'"
  target: inductor
  witness: |
    SETTINGS = {"inductor.cpp_wrapper": True}
    def program(a, b):
        return a[1:] @ b
    def make_inputs(): return torch.randn(4, 3), torch.randn(3, 5)

- name: compiled_backward_overwrites_grad
  kind: configuration
  description: Compiled autograd replaces a gradient that is already there, and does not add to it
  file: _dynamo/external_utils.py
  function: call_accumulate_grad
  anchor: torch._dynamo.compiled_autograd.ops.AccumulateGrad(...)
  when: variable_grad is not None
  edit: torch._dynamo.compiled_autograd.ops.AccumulateGrad([grad], variable, None, has_post_hooks)
  target: aot_eager
  witness: |
    SETTINGS = {"dynamo.compiled_autograd": True}
    def program(x):
        (x * x).sum().backward()
    def make_inputs(): return (torch.tensor([1.0, 2.0], requires_grad=True),)
    def drive(run, inputs):
        run(*inputs)
        run(*inputs)
        return inputs[0].grad

- name: cache_key_omits_constants
  kind: configuration
  description: The key of the graph cache holds the shape of a constant tensor, and not its values
  file: _inductor/codecache.py
  function: FxGraphCachePickler._reduce_tensor
  anchor: TensorMetadataAndValues(metadata, values)
  edit: metadata
  target: inductor
  witness: |
    def program(x, first):
        return x * torch.tensor([1.0, 2.0] if first else [3.0, 5.0])
    def drive(run, inputs):
        return run(*inputs, True), run(*inputs, False)
