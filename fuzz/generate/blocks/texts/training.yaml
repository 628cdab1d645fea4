# Mixed precision, optimizers and training loops.
- name: autocast_block
  weight: 3
  needs: passes
  text: |
    DTYPE = "float32"
    x = given($m, $k)
    w = given($k, $k)
    with torch.autocast(x.device.type<[||, dtype=torch.bfloat16||, dtype=torch.float16||, enabled=False||, cache_enabled=False]>):
        a = <[x @ w||F.linear(x, w, w[0])||torch.bmm(x[None], w[None])[0]||F.conv1d(x.t(), w[:, :, None]).t()]>
        <[b = a + x||b = a.softmax(-1)||b = torch.cat([a, x])||b = F.mse_loss(a, x)||with torch.autocast(x.device.type, <[enabled=False||dtype=torch.float16||dtype=torch.bfloat16]>):
            b = x @ w.t()||torch._dynamo.graph_break()
        b = a @ w]>
        c = x @ w.t()
    d = x @ w
    return a, b, c, d
- name: autocast_around
  weight: 1.5
  needs: passes
  text: |
    DTYPE = "float32"
    x = given($m, $k)
    w = given($k, $k)
    a = @@smooth(x @ w)
    <[b = a @ w||with torch.autocast(x.device.type, <[enabled=False||enabled=False||dtype=torch.float16]>):
        b = x @ w]>
    <[||c = w @ w]>
    return a, b
    def drive():
        <[plain = run(...)||plain = None]>
        with torch.autocast(x.device.type, dtype=torch.bfloat16):
            first = run(...)
        with torch.autocast(x.device.type, <[dtype=torch.float16||enabled=False]>):
            return plain, first, run(...)
- name: error_inside_block
  weight: 0.6
  needs: passes
  text: |
    DTYPE = "float32"
    x = given($m, $m)
    rows = index(2, below=$m)
    with <[torch.autocast(x.device.type)||torch.autocast(x.device.type)||torch.no_grad()||torch.enable_grad()||torch.inference_mode()]>:
        a = (x @ x).index_select(0, rows)
    def drive():
        first = run(...)
        rows = rows + $m
        try:
            run(...)
        except (IndexError, RuntimeError):
            pass
        return first, x @ x
- name: optimizer_step
  weight: 3.5
  needs: passes
  text: |
    DTYPE = "<[float32||float32||float64]>"
    w = parameter($m, $n)
    v = parameter($n)
    optimizer = kept(torch.optim.@@optimizer<[||, foreach=True||, foreach=False]><[||||, maximize=True]>))
    x = given($m, $n, tracked=False)
    w.grad = x * 2
    v.grad = x[0] + 2
    optimizer.step()
    a = w.detach() * v.detach()
    def drive():
        first = run(...)
        <[pass||pass||optimizer.param_groups[0]["lr"] = 0.125||optimizer.param_groups[0]["weight_decay"] = 0.25]>
        x = x * 0.5
        return first, run(...), run(...)
- name: training_loop
  needs: passes
  text: |
    DTYPE = "float32"
    SETTINGS = {<[||"dynamo.compiled_autograd": True||"dynamo.compiled_autograd": True||"dynamo.trace_autograd_ops": True]>}
    w = parameter($n, $k)
    v = parameter($n)
    optimizer = kept(torch.optim.SGD([w, v], lr=0.125<[||, momentum=0.5]>))
    x = given($m, $k, tracked=False)
    <[optimizer.zero_grad()||optimizer.zero_grad(set_to_none=False)||]>
    loss = F.mse_loss(@@smooth(F.linear(x, w, v)), given($m, $n, tracked=False))
    loss.backward()
    <[||||torch.nn.utils.clip_grad_norm_([w, v], 0.25)]>
    optimizer.step()
    a = loss.detach()
    def drive():
        return [run(...) for _ in range(3)], w.grad, v.grad
- name: backward_of_eager_graph
  weight: 2.5
  needs: passes
  text: |
    SETTINGS = {"dynamo.compiled_autograd": True, "dynamo.trace_autograd_ops": False}
    class Pair(torch.autograd.Function):
        @staticmethod
        def forward(ctx, s, k, t):
            ctx.save_for_backward(s, t)
            ctx.k = k
            return s * t, s * k
        @staticmethod
        def backward(ctx, first, second):
            s, t = ctx.saved_tensors
            return first * t + second * ctx.k, None, first * s
    w = parameter($m, $n)
    v = parameter($m, $n)
    x = given($m, $n, tracked=False)
    loss = argument((w * v).sum())
    loss.backward(<[||||torch.tensor(0.5)||inputs=[w]]>)
    <[a = w.grad * 1||a = w.grad + x]>
    def drive():
        <[pass||w.register_hook(lambda grad: grad * 2)||w.register_post_accumulate_grad_hook(lambda leaf: leaf.grad.add_(1).numel() and None)]>
        results = []
        for k in (2.0, 3.0):
            p, q = <[Pair.apply(w, k, v)||(w * v).unbind()[:2]||(w * x * k, w.t().sin().t() + v)||torch.var_mean(w * v, 0)||(w[1:].exp() * k, v[:-1] + w[:-1])]>
            <[pass||<[p||q]>.register_hook(lambda grad: grad * 2 + 1)||q.grad_fn.register_prehook(lambda grads: tuple(grad * 3 for grad in grads))||p.grad_fn.register_hook(lambda given, grads: tuple(grad if grad is None else -grad for grad in given))]>
            loss = (p * 3 + q * q).sum()
            results.append(run(...))
        return results, w.grad, v.grad
- name: compiled_backward
  needs: passes
  text: |
    SETTINGS = {"dynamo.compiled_autograd": True}
    w = parameter($m, $n)
    x = given($m, $n, tracked=False)
    a = <[w * x||(w @ x.t()).tanh()||w.softmax(0) * x||w[1:].exp() + w[:-1]||w.t().sin()]>
    <[||||a.register_hook(lambda grad: grad * 2)]>
    <[a.sum().backward()||a.backward(a.detach())||(a * a).mean().backward(inputs=[w])]>
    b = w.grad * 1
    def drive():
        first = run(...)
        x = x + 1
        return first, run(...)
- name: foreach_update
  needs: kernels
  text: |
    MODE = "inference"
    xs = [given($m, $n), given($K)]
    ys = [given($m, $n, values="positive"), given($K, values="positive")]
    zs = torch._foreach_<[mul(xs, ys)||add(xs, ys, alpha=0.5)||lerp(xs, ys, 0.25)||div(xs, [2.0, 4.0])||sqrt(ys)||maximum(xs, ys)||pow(ys, 2.0)||norm(xs)||addcmul(xs, ys, ys, value=0.5)]>
    torch._foreach_<[add_(xs, zs, alpha=-0.5)||mul_(xs, 0.5)||addcdiv_(xs, zs, ys, value=-0.5)||copy_(xs, ys)||lerp_(xs, ys, 0.25)||sub_(ys, xs)||addcmul_(xs, ys, zs, [0.5, 2.0])]>
    return zs
