# Mixed precision, optimizers and training loops.
- name: autocast_block
  weight: 3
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
  text: |
    DTYPE = "float32"
    x = given($m, $k)
    w = given($k, $k)
    a = @@smooth(x @ w)
    <[b = a @ w||with torch.autocast(x.device.type, enabled=False):
        b = x @ w]>
    return a, b
    def drive():
        <[plain = run(...)||plain = None]>
        with torch.autocast(x.device.type, dtype=torch.bfloat16):
            first = run(...)
        with torch.autocast(x.device.type, <[dtype=torch.float16||enabled=False]>):
            return plain, first, run(...)
- name: error_inside_block
  weight: 0.6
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
  weight: 2.5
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
        <[pass||pass||optimizer.param_groups[0]["lr"] = 0.125]>
        x = x * 0.5
        return first, run(...), run(...)
- name: training_loop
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
- name: compiled_backward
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
  text: |
    MODE = "inference"
    xs = [given($m, $n), given($K)]
    ys = [given($m, $n, values="positive"), given($K, values="positive")]
    zs = torch._foreach_<[mul(xs, ys)||add(xs, ys, alpha=0.5)||lerp(xs, ys, 0.25)||div(xs, [2.0, 4.0])||sqrt(ys)||maximum(xs, ys)||pow(ys, 2.0)||norm(xs)||addcmul(xs, ys, ys, value=0.5)]>
    torch._foreach_<[add_(xs, zs, alpha=-0.5)||mul_(xs, 0.5)||addcdiv_(xs, zs, ys, value=-0.5)||copy_(xs, ys)||lerp_(xs, ys, 0.25)||sub_(ys, xs)||addcmul_(xs, ys, zs, [0.5, 2.0])]>
    return zs
