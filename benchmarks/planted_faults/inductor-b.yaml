# Model-written faults in Inductor's passes, in features of torch.compile and under its settings, for torch 2.13.0 on
# the CPU. `benchmarks/planted/faults.py` explains the keys.
format: 1
faults:
- name: short_scatter_index_broadcast
  kind: joint_graph
  description: A scatter into a constant becomes a mask even if its index has one row, so every row is written
  file: _inductor/fx_passes/joint_graph.py
  function: scatter_upon_const_tensor_extra_check
  anchor: select_sz < full_sz
  edit: select_sz != 1 and select_sz < full_sz
  target: inductor
  witness: |
    def program(index):
        return torch.full((3, 4), 0.5).scatter(1, index, 2.0)
    def make_inputs(): return (torch.tensor([[2]]),)

- name: cast_through_integer_removed
  kind: joint_graph
  description: Two casts in a row are merged although the first is to an integer, so nothing is truncated
  file: _inductor/fx_passes/joint_graph.py
  function: pointless_convert
  anchor: dtype1 in allowed
  when: dtype1 in (torch.int32, torch.int64)
  edit: 'True'
  target: inductor
  witness: |
    def program(x):
        return x.long().float() + 1
    def make_inputs(): return (torch.tensor([1.5, -2.75]),)

- name: padded_constant_stays_uniform
  kind: joint_graph
  description: Padding is taken to keep a constant tensor uniform, as slicing does, so the border loses its value
  file: _inductor/fx_passes/joint_graph.py
  function: UniformValueConstantFolder._deduce_value
  anchor: node.target.overloadpacket in self.indexing_op_packets
  when: node.target.overloadpacket is aten.constant_pad_nd
  edit: 'True'
  target: inductor
  witness: |
    def program(x):
        return x * torch.nn.functional.pad(torch.ones(2), (1, 1))
    def make_inputs(): return (torch.tensor([1.0, 2.0, 3.0, 4.0]),)

- name: split_of_cat_ignores_sizes
  kind: post_grad
  description: A split of a concatenation gives back the pieces whenever their number matches, whatever their sizes
  file: _inductor/fx_passes/post_grad.py
  function: is_valid_cat_splitwithsizes
  anchor: cat_input_size != split_size
  edit: 'False'
  target: inductor
  witness: |
    def program(x, y):
        first, second = torch.cat([x, y], 1).split([3, 2], 1)
        return first.sum(1), second.sum(1)
    def make_inputs(): return torch.randn(2, 2), torch.randn(2, 3)

- name: clone_of_output_removed
  kind: post_grad
  description: A returned copy of another output is removed as a no-op, so the two share memory
  file: _inductor/fx_passes/post_grad.py
  function: remove_noop_ops
  anchor: src_storage in output_storages
  edit: 'False'
  target: inductor
  witness: |
    def program(x):
        y = x.sin()
        return y, y.clone()
    def drive(run, inputs):
        y, copy = run(*inputs)
        y.add_(1)
        return y, copy

- name: numpy_keepdims_dropped
  kind: pre_grad
  description: When NumPy's keywords are renamed to torch's, `keepdims` is lost
  file: _inductor/fx_passes/misc_patterns.py
  function: NumpyCompatNormalization.__call__
  anchor: new_kwargs[self.inverse_mapping[k]] = v
  when: k == 'keepdims'
  edit: pass
  target: inductor
  witness: |
    def program(x):
        return x - torch.mean(x, axis=1, keepdims=True)
    def make_inputs(): return (torch.randn(3, 3),)

- name: split_pieces_merged_over_gap
  kind: split_cat
  description: Pieces of a split count as consecutive if they ascend, so one that was left out is concatenated too
  file: _inductor/fx_passes/split_cat.py
  function: SplitCatSimplifier.merge_consecutive_inputs
  anchor: input_ == cur_range[1] + 1
  edit: input_ > cur_range[1]
  target: inductor
  witness: |
    SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}, "split_cat_pass": {}}}
    def program(x):
        pieces = torch.split(x, [2, 2, 2, 2], dim=1)
        return torch.cat([pieces[0], pieces[1], pieces[3]], dim=1) * 2
    def make_inputs(): return (torch.randn(3, 8),)

- name: normalized_clamp_loses_max
  kind: split_cat
  description: Normalizing a clamp whose minimum is positional loses a maximum that is given by keyword
  file: _inductor/fx_passes/split_cat.py
  function: normalize_clamp_default
  anchor: get_arg_value(clamp_node, 2, kwarg_name='max')
  edit: get_arg_value(clamp_node, 2)
  target: inductor
  witness: |
    SETTINGS = {"inductor.pre_grad_fusion_options": {"normalization_pass": {}}}
    def program(x):
        return torch.clamp(x, 0.0, max=1.5)

- name: permuted_attention_default_scale
  kind: attention
  description: Fused attention over permuted heads uses the default scale, not the program's divisor
  file: _inductor/fx_passes/fuse_attention.py
  function: _sfdp_replacement_11
  anchor: 1.0 / inv_scale
  edit: None
  target: inductor
  witness: |
    def program(q, k, v):
        q, k, v = q.permute(0, 2, 1, 3), k.permute(0, 2, 1, 3), v.permute(0, 2, 1, 3)
        return ((q @ k.transpose(-2, -1) / 0.5).softmax(dim=-1) @ v).sum(2)
    def make_inputs(): return tuple(torch.randn(2, 5, 3, 8) for _ in range(3))

- name: view_of_input_reinplaced
  kind: reinplacing
  description: A view of an input is treated as a temporary, so an out-of-place update of it writes to the input
  file: _inductor/fx_passes/reinplace.py
  function: reinplace_inplaceable_ops_core.can_inplace
  anchor: any((view.op in ('placeholder', 'get_attr') for view in shared_view_nodes))
  edit: 'False'
  target: inductor
  witness: |
    def program(x, index, values):
        return x[1:].index_put((index,), values) * 2
    def make_inputs(): return torch.arange(5.0), torch.tensor([0, 2]), torch.tensor([7.0, 9.0])

- name: folded_linear_subtraction_reversed
  kind: freezing
  description: A constant is folded into a linear layer's bias with the operands swapped, which a subtraction shows
  file: _inductor/fx_passes/binary_folding.py
  function: binary_folding_init._create_new_linear_node
  anchor: (0 if bias_node is None else bias_node, other_reshape)
  edit: (other_reshape, 0 if bias_node is None else bias_node)
  target: inductor
  witness: |
    SETTINGS = {"inductor.freezing": True, "inductor.enable_linear_binary_folding": True}
    class Centred(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.linear = torch.nn.Linear(4, 3)
            self.centre = torch.nn.Parameter(torch.randn(3))
        def forward(self, x):
            return self.linear(x) - self.centre
    program = Centred().eval()
    def make_inputs(): return (torch.randn(2, 4),)
    def drive(run, inputs):
        with torch.no_grad():
            return run(*inputs)

- name: fused_leaky_relu_default_slope
  kind: onednn
  description: A leaky ReLU that is fused into a convolution always has the default slope
  file: _inductor/mkldnn_ir.py
  function: ConvolutionUnary.create
  anchor: may_convert_to_optional(scalars)
  when: attr == 'leaky_relu'
  edit: '[0.01]'
  target: inductor
  witness: |
    SETTINGS = {"inductor.freezing": True}
    program = torch.nn.Sequential(torch.nn.Conv2d(3, 4, 3), torch.nn.LeakyReLU(0.2)).eval()
    def make_inputs(): return (torch.randn(2, 3, 6, 6),)
    def drive(run, inputs):
        with torch.no_grad():
            return run(*inputs)

- name: batched_additions_share_alpha
  kind: batch_fusion
  description: Additions are batched whatever their `alpha`, and all get that of the first
  file: _inductor/fx_passes/group_batch_fusion.py
  function: BatchPointwiseMathOpsPostGradFusion.match
  anchor: str(alpha)
  edit: "''"
  target: inductor
  witness: |
    SETTINGS = {"inductor.post_grad_fusion_options": {"batch_aten_add": {}}}
    def program(y, *xs):
        return torch.cat([torch.add(x, y, alpha=i + 1) for i, x in enumerate(xs)])
    def make_inputs(): return tuple(torch.randn(2, 3) for _ in range(7))

- name: cond_result_taken_as_contiguous
  kind: features
  description: The result of `torch.cond` is taken to be contiguous, whatever layout its branches give it
  file: _inductor/ir.py
  function: Conditional.create
  anchor: '[Conditional._maybe_expr(sz) for sz in merged_output.stride()]'
  edit: FlexibleLayout.contiguous_strides([Conditional._maybe_expr(sz) for sz in merged_output.size()])
  target: inductor
  witness: |
    def program(x):
        return torch.cond(x.sum() > 0, lambda x: x.t().sin(), lambda x: x.t().cos(), (x,)) + 1
    def make_inputs(): return (torch.randn(3, 4),)

- name: scan_outputs_all_from_first
  kind: features
  description: A scan with several outputs per step fills every buffer from the first of them
  file: _inductor/fx_passes/post_grad.py
  function: decompose_scan_to_while_loop._.lower_to_while_loop.body_fn
  anchor: zip(ys, ys_outs)
  when: len(ys) > 1
  edit: ((ys[0], y_out) for y_out in ys_outs)
  target: inductor
  witness: |
    from torch._higher_order_ops.scan import scan
    SETTINGS = {"fullgraph": True}
    def program(start, xs):
        return scan(lambda carry, x: (carry + x, (carry * x, carry - x)), start, xs)
    def make_inputs(): return torch.randn(2), torch.randn(3, 2)

- name: inference_graph_runs_under_autocast
  kind: features
  description: An inference graph runs under its caller's autocast, which then applies where the program turned it off
  file: _functorch/_aot_autograd/graph_compile.py
  function: _aot_stage2c_make_inference_function
  anchor: torch._C._is_any_autocast_enabled()
  edit: 'False'
  target: aot_eager
  witness: |
    def program(x):
        with torch.autocast("cpu", enabled=False):
            return x @ x
    def make_inputs(): return (torch.randn(3, 3),)
    def drive(run, inputs):
        with torch.autocast("cpu", dtype=torch.bfloat16):
            return run(*inputs)

- name: compiled_sgd_ignores_dampening
  kind: features
  description: A compiled step of SGD adds the whole gradient to the momentum, whatever the dampening
  file: optim/sgd.py
  function: _single_tensor_sgd
  anchor: 1 - dampening
  when: dampening != 0 and torch.compiler.is_compiling()
  edit: '1'
  witness: |
    weight = torch.nn.Parameter(torch.tensor([1.0, 2.0]))
    optimizer = torch.optim.SGD([weight], lr=0.1, momentum=0.9, dampening=0.5)
    def program():
        optimizer.step()
    def drive(run, inputs):
        for _ in range(3):
            weight.grad = inputs[0].clone()
            run()
        return weight.detach().clone()

- name: transposed_argument_taken_as_base
  kind: features
  description: A view that a custom operator mutates is replaced by its base if only their strides differ
  file: _higher_order_ops/auto_functionalize.py
  function: is_alias
  anchor: sym_eq(base.stride(), tensor.stride())
  edit: 'True'
  target: inductor
  witness: |
    @torch.library.custom_op("planted::bump_first_row", mutates_args=("x",))
    def bump_first_row(x: torch.Tensor) -> None:
        x[0].add_(1)
    def program(x):
        y = x * 2
        bump_first_row(y.t())
        return y
    def make_inputs(): return (torch.randn(3, 3),)

- name: subclass_fields_rebuilt_sorted
  kind: features
  description: A returned tensor subclass gets its inner tensors in the order of their names, not the order it declared
  file: _functorch/_aot_autograd/subclass_codegen.py
  function: _codegen_wrap_subclass
  anchor: meta.attrs.items()
  edit: sorted(meta.attrs.items())
  target: aot_eager
  witness: |
    from torch.utils._pytree import tree_map_only
    class Interval(torch.Tensor):
        def __new__(cls, low, high):
            self = torch.Tensor._make_wrapper_subclass(cls, low.shape, dtype=low.dtype)
            self.low, self.high = low, high
            return self
        def __repr__(self): return "Interval"
        def __tensor_flatten__(self): return ["low", "high"], None
        @staticmethod
        def __tensor_unflatten__(inner, meta, size, stride): return Interval(inner["low"], inner["high"])
        @classmethod
        def __torch_dispatch__(cls, op, types, args=(), kwargs=None):
            def at(end): return op(*tree_map_only(cls, lambda x: getattr(x, end), args), **(kwargs or {}))
            return cls(at("low"), at("high"))
    def program(x):
        return x * 2
    def drive(run, inputs):
        result = run(Interval(inputs[0], inputs[0] + 1))
        return result.low, result.high

- name: convolution_dilation_reversed
  kind: features
  description: The lowering of a convolution takes the dilations in reverse order, which shows if they differ
  file: _inductor/kernel/conv.py
  function: convolution
  anchor: tuple(dilation)
  edit: tuple(reversed(dilation))
  target: inductor
  witness: |
    def program(x, weight):
        return torch.nn.functional.conv2d(x, weight, dilation=(1, 2))
    def make_inputs(): return torch.randn(1, 2, 7, 7), torch.randn(3, 2, 3, 3)

- name: narrow_vector_minimum_unmasked
  kind: configuration
  description: With 256-bit vectors, the tail of a minimum is not masked, so its unused lanes take part
  file: _inductor/codegen/cpp.py
  function: CppVecKernel.reduction_combine_vec
  branch: reduction_type == 'min'
  anchor: "f'min_masked_reduce(...)'"
  when: self.vec_isa.bit_width() == 256 and not is_bool
  edit: "f'at::vec::minimum({var}, {next_value})'"
  target: inductor
  witness: |
    SETTINGS = {"inductor.cpp.simdlen": 256}
    def program(x):
        return x.amin(1)
    def make_inputs(): return (torch.rand(3, 21) + 2,)

- name: cpp_wrapper_scatter_includes_self
  kind: configuration
  description: The C++ wrapper calls `scatter_reduce` with `include_self` on, whatever the program gave
  file: _inductor/codegen/cpp_wrapper_cpu.py
  function: CppWrapperCpu._generate_scatter_fallback
  anchor: line += ...join(kwargs)...
  edit: line += ', ' + ','.join([*kwargs[:-1], '1'])
  target: inductor
  witness: |
    SETTINGS = {"inductor.cpp_wrapper": True}
    def program(x, index, source):
        return x.scatter_reduce(0, index, source, "amax", include_self=False)
    def make_inputs(): return torch.full((3,), 9.0), torch.tensor([0, 0, 2]), torch.tensor([1.0, 2.0, 3.0])

- name: hook_gets_first_gradient
  kind: configuration
  description: Under compiled autograd, a hook on a later output of an operator is given the first output's gradient
  file: _dynamo/compiled_autograd.py
  function: AutogradCompilerInstance.tensor_pre_hook
  anchor: self.proxy_call_hook(hook, inputs[i], hook_type='tensor_pre_hook')
  when: i > 0
  edit: self.proxy_call_hook(hook, inputs[0], hook_type='tensor_pre_hook')
  target: aot_eager
  witness: |
    SETTINGS = {"dynamo.compiled_autograd": True}
    def program(loss):
        loss.backward()
    def make_inputs(): return (torch.randn(2, 3, requires_grad=True),)
    def drive(run, inputs):
        first, second = inputs[0].unbind()
        second.register_hook(lambda gradient: gradient * 2)
        run((first * 3 + second * 5).sum())
        return inputs[0].grad

- name: mutated_buffer_frozen
  kind: configuration
  description: Freezing makes a constant of a buffer that the program writes to
  file: _inductor/freezing.py
  function: replace_params_with_constants
  anchor: i in mutated_inps
  when: real_input is not None
  edit: 'False'
  target: inductor
  witness: |
    SETTINGS = {"inductor.freezing": True}
    class Counting(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.register_buffer("calls", torch.zeros(2))
        def forward(self, x):
            self.calls.add_(1)
            return x * self.calls
    program = Counting().eval()
    def drive(run, inputs):
        with torch.no_grad():
            return [run(*inputs) for _ in range(3)], program.calls.clone()
