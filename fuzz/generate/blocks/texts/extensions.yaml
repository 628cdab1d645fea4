# Custom operators and tensor subclasses. An operator's name goes with its schema, since torch remembers both.
- name: custom_operator
  weight: 1.5
  text: |
    @torch.library.custom_op("case::blend", mutates_args=())
    def blend(s: torch.Tensor, t: torch.Tensor, k: float = 2.0, *, flip: bool = False) -> torch.Tensor:
        return (s * k + (t.flip(0) if flip else t)).contiguous()
    kept(blend.register_fake(lambda s, t, k=2.0, *, flip=False: (s * k + t).contiguous()))
    kept(blend.register_autograd(lambda ctx, grad: (grad * ctx.k, grad * 3, None), setup_context=lambda ctx, inputs, keyword_only_inputs, output: setattr(ctx, "k", inputs[2])))
    x = given($m, $n)
    y = given($m, $n)
    a = blend(<[x||x.sin()||x.t().contiguous().t()]>, y<[||, 0.5||, k=3.0||, flip=True||, 0.5, flip=True]>)
    b = <[a + 1||blend(a, x)||blend(x, y) * a]>
- name: mutating_operator
  weight: 4
  text: |
    MODE = "inference"
    SETTINGS = {"inductor.enable_auto_functionalized_v2": <[None||None||None||False]>}
    @torch.library.custom_op("case::shift_into", mutates_args=("target",))
    def shift_into(source: torch.Tensor, target: torch.Tensor) -> None:
        target.mul_(2)
        target.add_(source.flip(0))
    x = given($m + 1, $n)
    y = given($m + 1, $n)
    a = <[x||x||x * 2||x.clone()]>
    before = <[a + 1||a.clone()||a[0]||y.sum()]>
    shift_into(<[y, a||a.clone(), a||a * 1, a||y[1:], a[<[1:||:-1]>]||y.t(), a.t()||y[0], a[<[1||-1]>]||y[:, 1], a[:, 1]||y[:2, 1:], a[1:3, 1:]||y[::2], a[::2]]>)
    <[||||shift_into(a, y)||shift_into(y, a)]>
    b = a + before
    return b, before
- name: operator_that_writes_two
  weight: 1.5
  text: |
    MODE = "inference"
    @torch.library.custom_op("case::<[form:: update_both||update_all]>", mutates_args=<[form:: ("first", "second")||("tensors",)]>)
    def update(<[form:: first: torch.Tensor, second: torch.Tensor | None||tensors: list[torch.Tensor]]>, k: float) -> torch.Tensor:
        <[form:: pass||first, second = tensors]>
        first.add_(k)
        if second is not None:
            second.mul_(k)
        return first.sum()
    kept(update.register_fake(lambda s, *rest: <[form:: s||s[0]]>.new_empty(())))
    x = given(4, $n)
    y = given(4, $n)
    a = <[x||x + 1]>
    b = update(<[form:: ||[]><[a, y||a[:2], a[2:]||y.t(), a[1]||a[0], a[3]||a, y * 2]><[form:: ||]]>, 3.0)
    c = a * b
- name: operator_that_writes_and_returns
  weight: 1.5
  text: |
    MODE = "inference"
    @torch.library.custom_op("case::record", mutates_args=("log", "spare"))
    def record(source: torch.Tensor, log: torch.Tensor, steps: list[int], spare: torch.Tensor | None = None, *, k: float = 2.0) -> tuple[torch.Tensor, torch.Tensor]:
        old = log.sum()
        log[0].add_(source.sum() * k + steps[-1])
        if spare is not None:
            spare[-1].neg_()
        return old, log.sum() - steps[0]
    kept(record.register_fake(lambda source, log, *rest, **named: (log.sum(), log.sum())))
    x = given($n + 1, $n + 1)
    y = given($n + 1, $n + 1)
    base = <[x||x * 2||x * 2]>
    a, b = record(y * 1, base<[||.t()||[1:]||[:, 1:]||[1]||.view(-1)||[::2]||.diagonal()||[None]]>, [1, <[2||x.size(0)]>]<[||, None||, y||, spare=y.t()]><[||, k=0.5]>)
    c = <[base + a||base.t() - b]>
    return a, b, c
- name: operator_that_needs_a_layout
  needs: kernels
  text: |
    MODE = "inference"
    @torch.library.custom_op("case::<[tag:: packed||exact||ordered]>_memory", mutates_args=(), tags=(torch.Tag.<[tag:: needs_contiguous_strides||needs_exact_strides||needs_fixed_stride_order]>,))
    def memory(s: torch.Tensor) -> torch.Tensor:
        <[tag:: s = s.contiguous()||pass||pass]>
        return s.as_strided((s.numel(),), (1,)).clone()
    kept(memory.register_fake(lambda s: s.new_empty(s.numel())))
    x = given($m + 1, $n + 1)
    a = memory(<[x.t() * 2||x.sin()||(x + 1).t()||torch.cat([x, x * 2], 1).t()||x.t().contiguous() + x.t()]>)
    b = a[1:] + x.sum()
- name: operator_with_an_effect
  needs: kernels
  text: |
    MODE = "inference"
    log = kept({})
    @torch.library.custom_op("case::note", mutates_args=())
    def note(s: torch.Tensor, label: int) -> torch.Tensor:
        log.setdefault(label, s.clone(memory_format=torch.contiguous_format))
        return s.sum()
    kept(note.register_fake(lambda s, label: s.sum()))
    kept(note.register_effect(torch.library.EffectType.ORDERED))
    x = given($m, $n)
    a = x * 2
    first = note(<[a||a.sin()||a.sum(0)]>, 1)
    <[note(x, 2)||note(a.add_(1), 2)||note(a, 2)||pass]>
    b = <[note(a + first, 3)||a + note(x, 3)]>
    def drive():
        log.clear()
        return run(...), list(log.items())
- name: function_subclass
  weight: 2
  needs: passes
  text: |
    class Tagged(torch.Tensor):
        <[pass||pass||@classmethod
        def __torch_function__(cls, func, types, args=(), kwargs=None):
            if func in (torch.sin, torch.Tensor.sin):
                func = torch.cos
            return super().__torch_function__(func, types, args, kwargs or {})]>
    x = given($m, $k)
    w = given($k, $k)
    a = <[x @ w||x @ w||x.sin() + w[0]||F.linear(x, w)||torch.cat([torch.sin(x), w])||x.t()[1:]||w[0] * x]>
    <[||b = a.sum(0) * isinstance(a, Tagged)]>
    def drive():
        <[plain = None||plain = run(...)]>
        x = x.as_subclass(Tagged)
        return plain, run(...)
- name: wrapper_subclass
  weight: 2
  needs: passes
  text: |
    import torch.testing._internal.two_tensor
    x = given($m, $k, tracked=False)
    y = given($m, $k)
    z = given($m, $k, tracked=False)
    a = <[x * y + z||x @ y.t()||x.t()[1:]||(x + z).sum(0)||torch.cat([x, y.sin()])||x.view(-1) * x.size(0)]>
    b = <[y * 2||a.cos()||z.add_(1)||z.mul_(x.sum())]>
    return a, b
    def drive():
        x = torch.testing._internal.two_tensor.TwoTensor(x, x * 2)
        z = torch.testing._internal.two_tensor.TwoTensor(z, z + 1)
        <[grad:: pass||x.requires_grad_()]>
        out = run(...)
        <[grad:: pass||out[0].sum().backward()]>
        return [(t.a, t.b) if hasattr(t, "a") else t for t in (*out, z, x.grad)]
- name: own_wrapper_subclass
  weight: 2
  needs: passes
  text: |
    class Scaled(torch.Tensor):
        def __new__(cls, values, errors, unit, size=None, stride=None):
            self = torch.Tensor._make_wrapper_subclass(cls, size or values.shape, stride or values.stride(), values.storage_offset(), dtype=values.dtype)
            self.values_, self.errors, self.unit = values, errors, unit
            return self
        def __repr__(self):
            return "Scaled"
        def __tensor_flatten__(self):
            return ["values_", "errors"], self.unit
        @staticmethod
        def __tensor_unflatten__(inner, unit, size, stride):
            return Scaled(inner["values_"], inner["errors"], unit, size, stride)
        @classmethod
        def __torch_dispatch__(cls, func, types, args=(), kwargs=None):
            unit = max(leaf.unit for leaf in torch.utils._pytree.tree_leaves(args) if isinstance(leaf, cls))
            parts = [func(*torch.utils._pytree.tree_map_only(cls, lambda t: getattr(t, name), args), **kwargs or {}) for name in ("values_", "errors")]
            return torch.utils._python_dispatch.return_and_correct_aliasing(func, args, kwargs or {}, cls(*parts, unit))
    MODE = "inference"
    x = given($m, $k)
    y = given($m, $k)
    z = given($m, $k)
    a = <[x * y - z||z - x @ y.t() @ y||torch.cat([x, z]).sum(0)||x * getattr(x, "unit", 1) - z]>
    b = <[y * 2||z.cos()||z.mul_(2)]>
    return <[a, b||b, a]>
    def drive():
        x = Scaled(x, x * 2, 2)
        <[pass||z = Scaled(z, z + 1, 3)]>
        first = run(...)
        x = <[Scaled(y, y + 1, 2)||Scaled(y, y + 1, 5)||y * 1||Scaled(Scaled(y, y * 2, 4), Scaled(y + 1, y * 3, 4), 2)]>
        def opened(t):
            return (opened(t.values_), opened(t.errors), t.unit) if isinstance(t, Scaled) else t
        return [opened(t) for t in (*first, *run(...), z)]
- name: jagged_batch
  weight: 0.3
  text: |
    DTYPE = "float32"
    x = given(7, $k)
    offsets = argument(torch.tensor([0, 2, 3, 7]))
    a = torch.nested.nested_tensor_from_jagged(x, offsets)
    b = <[(a.sin() * 2).values()||F.linear(a, given($n, $k)).values()||a.sum(1)||a.to_padded_tensor(0.5, (3, 4, $k))||a.softmax(-1).values()]>
