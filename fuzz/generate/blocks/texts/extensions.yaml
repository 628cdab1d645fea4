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
- name: function_subclass
  weight: 2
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
- name: jagged_batch
  weight: 0.3
  text: |
    DTYPE = "float32"
    x = given(7, $k)
    offsets = argument(torch.tensor([0, 2, 3, 7]))
    a = torch.nested.nested_tensor_from_jagged(x, offsets)
    b = <[(a.sin() * 2).values()||F.linear(a, given($n, $k)).values()||a.sum(1)||a.to_padded_tensor(0.5, (3, 4, $k))||a.softmax(-1).values()]>
