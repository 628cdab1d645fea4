# Model-written faults in Inductor's passes, in features of torch.compile and under its settings, for torch 2.13.0 on
# the CPU. `benchmarks/planted/faults.py` explains the keys.
# Held out: measure with this set, and do not read it when working on the grammar.
format: 1
faults:
- name: neutral_operand_loses_broadcast
  kind: joint_graph
  description: Adding zeros or multiplying by ones is removed even if the constant broadcasts the other operand
  file: _inductor/fx_passes/joint_graph.py
  function: remove_no_ops
  anchor: fake_tensors_eq(node.meta['val'], replacement.meta['val'])
  edit: fake_tensors_eq(node.meta['val'], replacement.meta['val'], ('dtype', 'device'))
  target: inductor
  witness: |
    def program(x):
        return x.sin() + torch.zeros(3, 2)

- name: uniform_fold_loses_keywords
  kind: joint_graph
  description: A pointwise operator on uniform constants is folded without its keywords, such as `alpha`
  file: _inductor/fx_passes/joint_graph.py
  function: UniformValueConstantFolder._deduce_value
  anchor: node.target(*args, **kwargs)
  when: node.target is not torch.ops.aten.scalar_tensor.default
  edit: node.target(*args)
  target: inductor
  witness: |
    def program(x):
        return x * torch.add(torch.full((2,), 2.0), torch.full((2,), 3.0), alpha=4)

- name: split_cat_ignores_axis
  kind: post_grad
  description: A concatenation of all pieces of a split is removed although it joins them along another axis
  file: _inductor/fx_passes/post_grad.py
  function: is_valid_splitwithsizes_cat
  anchor: get_arg_value(split_node, 2, 'dim') != get_arg_value(cat_node, 1, 'dim')
  edit: 'False'
  target: inductor
  witness: |
    def program(x):
        return torch.cat(x.split([2, 2], 1), 2) + 1
    def make_inputs(): return (torch.randn(2, 4, 3),)

- name: cat_slice_negative_end
  kind: post_grad
  description: A slice with a negative end that is appended to its concatenation is cut from the first piece
  file: _inductor/fx_passes/post_grad.py
  function: cat_slice_cat
  anchor: size >= 0
  edit: 'True'
  target: inductor
  witness: |
    def program(a, b):
        both = torch.cat([a, b], 1)
        return torch.cat([both, both[:, :-1]], 1)
    def make_inputs(): return torch.randn(2, 3), torch.randn(2, 4)

- name: training_batch_norm_folded
  kind: pre_grad
  description: A batch norm in training mode is folded into its convolution, with the running statistics
  file: _inductor/fx_passes/efficient_conv_bn_eval.py
  function: efficient_conv_bn_eval_graph_transform_inlined
  anchor: normalized_args[5]
  edit: 'False'
  target: inductor
  witness: |
    SETTINGS = {"inductor.efficient_conv_bn_eval_fx_passes": True}
    program = torch.nn.Sequential(torch.nn.Conv2d(3, 4, 3), torch.nn.BatchNorm2d(4))
    def make_inputs(): return (torch.randn(2, 3, 6, 6),)
    def drive(run, inputs):
        with torch.no_grad():
            return run(*inputs)

- name: batched_bias_wrong_axis
  kind: pre_grad
  description: The stacked biases of batched linear layers get their new axis in front, so they vary by row
  file: _inductor/fx_passes/group_batch_fusion.py
  function: PreGradBatchLinearFusion.fuse
  anchor: (stack_biases, 1)
  edit: (stack_biases, 0)
  target: inductor
  witness: |
    SETTINGS = {"inductor.pre_grad_fusion_options": {"batch_linear": {}}}
    layers = [torch.nn.Linear(4, 6) for _ in range(5)]
    def program(*xs):
        return torch.cat([layer(x) for layer, x in zip(layers, xs)])
    def make_inputs(): return tuple(torch.randn(5, 4) for _ in range(5))
    def drive(run, inputs):
        with torch.no_grad():
            return run(*inputs)

- name: squeezed_split_unbinds_first_axis
  kind: split_cat
  description: A split whose pieces are all squeezed becomes an unbind that is given no axis
  file: _inductor/fx_passes/split_cat.py
  function: merge_split_squeeze
  anchor: graph.call_function(torch.unbind, ...)
  edit: 'graph.call_function(torch.unbind, args=(split_input,), kwargs={"dim": 0})'
  target: inductor
  witness: |
    SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}, "split_cat_pass": {}}}
    def program(x):
        a, b, c = [piece.squeeze(1) for piece in torch.split(x, 1, 1)]
        return a * b - c
    def make_inputs(): return (torch.randn(3, 3),)

- name: squeeze_axis_zero_is_none
  kind: split_cat
  description: Normalizing a squeeze takes axis 0 for no axis, so every axis of length one goes
  file: _inductor/fx_passes/split_cat.py
  function: normalize_squeeze_default
  anchor: dim is None
  edit: not dim
  target: inductor
  witness: |
    SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}}}
    def program(x):
        return x.squeeze(0) + 1
    def make_inputs(): return (torch.randn(1, 3, 1),)

- name: attention_factor_inverted
  kind: fuse_attention
  description: Attention whose scores are multiplied by a factor is fused as if they were divided by it
  file: _inductor/fx_passes/fuse_attention.py
  function: _sfdp_replacement_2
  anchor: scale_factor
  edit: 1.0 / scale_factor
  target: inductor
  witness: |
    def program(q, k, v):
        return (q @ k.transpose(-2, -1) * 0.4).softmax(dim=-1) @ v
    def make_inputs(): return tuple(torch.randn(2, 3, 4, 8) for _ in range(3))

- name: reinplace_skips_next_reader
  kind: reinplace
  description: The search for later readers of an updated tensor starts one node too late
  file: _inductor/fx_passes/reinplace.py
  function: reinplace_inplaceable_ops_core.any_use_of_views_after_node
  anchor: user_loc <= node_loc
  edit: user_loc <= node_loc + 1
  target: inductor
  witness: |
    def program(x, index, values):
        y = x @ x
        return y.index_put((index,), values) - y
    def make_inputs(): return torch.randn(3, 3), torch.tensor([0]), torch.randn(1, 3)

- name: scatters_merge_across_views
  kind: reinplace
  description: Nested writes through views are merged when the views are equally deep, though they are not the same
  file: _inductor/fx_passes/reinplace.py
  function: canonicalize_view_scatter_ops.handle_view_scatter.can_fuse
  anchor: node_to_view_op[src_inp] == [*node_to_view_op[inp], scatter_view_op]
  edit: len(node_to_view_op[src_inp]) == len(node_to_view_op[inp]) + 1
  target: inductor
  witness: |
    def program(x, values):
        rows = torch.slice_scatter(x[2:4], values, 1, 0, 2)
        return torch.slice_scatter(x, rows, 0, 0, 2)
    def make_inputs(): return torch.randn(4, 4), torch.randn(2, 2)

- name: fused_conv_always_adds
  kind: mkldnn_fusion
  description: A oneDNN convolution that is fused with a subtraction adds the other operand
  file: _inductor/mkldnn_ir.py
  function: ConvolutionBinary.create
  anchor: binary_attr
  edit: '''add'''
  target: inductor
  witness: |
    SETTINGS = {"inductor.freezing": True}
    conv = torch.nn.Conv2d(3, 3, 3, padding=1).eval()
    def program(x):
        return conv(x) - x
    def make_inputs(): return (torch.randn(2, 3, 6, 6),)
    def drive(run, inputs):
        with torch.no_grad():
            return run(*inputs)

- name: transposed_conv_paddings_swapped
  kind: mkldnn_fusion
  description: A transposed oneDNN convolution is given its output padding ahead of its padding
  file: _inductor/mkldnn_ir.py
  function: _prepare_convolution_fusion_create
  anchor: constant_args.insert(1, output_padding)
  edit: constant_args.insert(0, output_padding)
  target: inductor
  witness: |
    SETTINGS = {"inductor.freezing": True}
    conv = torch.nn.ConvTranspose2d(3, 4, 3, stride=2, padding=1).eval()
    def program(x):
        return conv(x).relu()
    def make_inputs(): return (torch.randn(2, 3, 6, 6),)
    def drive(run, inputs):
        with torch.no_grad():
            return run(*inputs)

- name: loop_closure_reversed
  kind: features
  description: The tensors that a while_loop closes over are passed to its subgraphs in reverse order
  file: _inductor/codegen/wrapper.py
  function: PythonWrapperCodegen.codegen_while_loop
  anchor: while_loop.additional_inputs
  edit: while_loop.additional_inputs[::-1]
  target: inductor
  witness: |
    def program(i, x, a, b):
        return torch.while_loop(lambda i, x: i < 3, lambda i, x: (i + 1, x * a + b), (i, x))
    def make_inputs(): return torch.tensor(0), torch.randn(4), torch.randn(4), torch.randn(4)

- name: autocast_node_loses_dtype
  kind: features
  description: An autocast block is recorded in the graph without its dtype, so the default one applies
  file: _dynamo/variables/ctx_manager.py
  function: AutocastModeVariable.enter
  anchor: (*self.target_values,)
  edit: (self.target_values[0], None, *self.target_values[2:])
  target: aot_eager
  witness: |
    def program(x):
        with torch.autocast("cpu", dtype=torch.float16):
            return x @ x
    def make_inputs(): return (torch.randn(3, 3),)

- name: adamax_corrects_with_second_beta
  kind: features
  description: A compiled Adamax step corrects the bias of its first moment with the second beta
  file: optim/adamax.py
  function: _single_tensor_adamax
  anchor: beta1 ** step_t - 1
  edit: beta2**step_t - 1
  target: aot_eager
  witness: |
    weight = torch.nn.Parameter(torch.ones(2))
    optimizer = torch.optim.Adamax([weight], lr=0.1, betas=(0.9, 0.5))
    def program():
        optimizer.step()
    def drive(run, inputs):
        weight.grad = inputs[0].clone()
        run()
        return weight.detach().clone()

- name: mutated_list_reversed
  kind: features
  description: A list of tensors that a custom operator mutates is rebuilt in reverse order
  file: _higher_order_ops/auto_functionalize.py
  function: read_view_information_from_args
  anchor: range(length)
  edit: reversed(range(length))
  target: inductor
  witness: |
    @torch.library.custom_op("planted_d::bump", mutates_args=("xs",))
    def bump(xs: list[torch.Tensor]) -> None:
        for amount, x in enumerate(xs):
            x.add_(amount + 1)
    def program(x):
        a, b = x.sin(), x.cos()
        bump([a, b])
        return a, b

- name: subclass_strides_from_sizes
  kind: features
  description: A returned tensor subclass is rebuilt with its outer sizes in place of its outer strides
  file: _functorch/_aot_autograd/subclass_codegen.py
  function: _codegen_wrap_subclass
  anchor: stride_expr
  edit: size_expr
  target: aot_eager
  witness: |
    from torch.testing._internal.two_tensor import TwoTensor
    def program(x):
        return x * 2
    def make_inputs(): return (TwoTensor(torch.randn(2, 3), torch.randn(2, 3)),)
    def drive(run, inputs):
        out = run(*inputs)
        return out.a, out.b, out.stride()

- name: remainder_of_sum_unbracketed
  kind: features
  description: A sum of symbolic sizes is printed without brackets when its remainder is taken
  file: utils/_sympy/printers.py
  function: ExprPrinter._print_Mod
  anchor: PRECEDENCE['Atom'] - 0.5
  edit: PRECEDENCE['Add'] - 0.5
  target: inductor
  witness: |
    SETTINGS = {"dynamic": True}
    def program(x):
        return x + (x.shape[0] + x.shape[1]) % 3
    def make_inputs(): return (torch.randn(5, 7),)

- name: group_norm_gradient_wrong_count
  kind: features
  description: The gradient of a group norm averages over the number of groups, not over a group's channels
  file: _decomp/decompositions.py
  function: native_group_norm_backward
  anchor: HxW * cpg
  edit: HxW * group
  target: inductor
  witness: |
    def program(x):
        return torch.nn.functional.group_norm(x, 2)
    def make_inputs(): return (torch.randn(2, 6, 4, requires_grad=True),)

- name: last_thread_wins_argmax
  kind: configuration
  description: The threads' results of a parallel argmin or argmax overwrite one another, and are not combined
  file: _inductor/codegen/cpp.py
  function: CppKernel._gen_parallel_reduction_buffers
  anchor: reduction_combine_fn(reduction_type, acc, acc_local_in_array, src_dtype=dtype)
  when: reduction_type in ('argmin', 'argmax')
  edit: acc_local_in_array
  target: inductor
  witness: |
    SETTINGS = {"inductor.cpp.threads": 2}
    def program(x):
        return x.argmax()
    def make_inputs(): return (-torch.arange(65536.0),)

- name: autotuned_products_swap_operands
  kind: configuration
  description: Under max_autotune, a sum of two matrix products pairs each left operand with the other right one
  file: _inductor/fx_passes/post_grad.py
  function: mm_plus_mm
  anchor: inductor.kernel.mm_plus_mm.tuned_mm_plus_mm(mat1, mat2, mat3, mat4)
  edit: inductor.kernel.mm_plus_mm.tuned_mm_plus_mm(mat1, mat4, mat3, mat2)
  target: inductor
  witness: |
    SETTINGS = {"inductor.max_autotune": True}
    def program(a, b, c, d):
        return a @ b + c @ d
    def make_inputs(): return tuple(torch.randn(4, 4) for _ in range(4))

- name: compiled_hook_result_dropped
  kind: configuration
  description: Under compiled autograd, the gradient that a hook returns is dropped in favour of the one it was given
  file: _dynamo/external_utils.py
  function: call_hook
  anchor: result is None
  edit: result is None or kwargs.get('hook_type') == 'tensor_pre_hook'
  target: aot_eager
  witness: |
    SETTINGS = {"dynamo.compiled_autograd": True}
    def program(x):
        (x * x).sum().backward()
    def make_inputs():
        x = torch.tensor([1.0, 2.0], requires_grad=True)
        x.register_hook(lambda grad: grad * 3)
        return (x,)
    def drive(run, inputs):
        run(*inputs)
        return inputs[0].grad

- name: wrapper_truncates_float_argument
  kind: configuration
  description: The C++ wrapper writes a floating argument of a fallback kernel as an integer
  file: _inductor/codegen/cpp_wrapper_cpu.py
  function: CppWrapperCpu.generate_float_value
  anchor: f'{val}'
  edit: f'{int(val)}.0'
  target: inductor
  witness: |
    SETTINGS = {"inductor.cpp_wrapper": True}
    def program(x):
        return torch.addmm(x, x, x, alpha=1.5)
    def make_inputs(): return (torch.randn(4, 4),)
