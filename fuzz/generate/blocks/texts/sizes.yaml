# Sizes that are symbols, sizes that depend on data, and products of high rank.
- name: marked_dynamic
  weight: 4
  text: |
    x = given($m + 4, $N)
    n = x.size(<[at:: 0||1]>)
    a = <[x[: n // 2] * n||x.reshape(-1)[n - 3 :: 2]||x.sum(@@marked) / n||F.pad(x, [n % 3, 1])||torch.cat([x, x], @@marked).narrow(@@marked, n - 1, 3)||x.roll(n // 3, @@marked)||x.flip(@@marked).cumsum(@@marked)||x.unfold(@@marked, 3, 2).sum(-1)||x.chunk(3, @@marked)[-1] + 1||x * 2 if n % 2 else x + 1||x.repeat(2, n // 4)||x[-n // 2 :, 1 - n :] + 1||x.mean(@@marked) + torch.arange(n).sum()||x.var(@@marked)||F.interpolate(x[None], scale_factor=1.5)]>
    def drive():
        torch._dynamo.<[mark_dynamic(x, @@marked)||maybe_mark_dynamic(x, @@marked)||maybe_mark_dynamic(x, @@marked)]>
        first = run(...)
        x = torch.cat([x, x.narrow(@@marked, 0, 3) * 2], @@marked)
        second = run(...)
        x = x.narrow(@@marked, 0, <[4||5]>).contiguous()
        return first, second, run(...)
- name: symbolic_arithmetic
  weight: 4
  text: |
    import math
    SETTINGS = {"dynamic": True}
    x = given(<[5||6||7||9]>, $n)
    k = argument(<[7||-7||3||10||-2]>)
    n = x.size(0)
    s = @@symbolic
    t = <[s||s||float(s)||float(s)||int(s / 2)||-s||s <[//||%]> <[2||-3]>||s * 0.5||max(s, 2)||abs(s - 8)||math.<[floor||ceil||trunc]>(s / 4)||round(s / 2)]>
    a = <[x * t||x * t||x + t||torch.full((2,), t)||x.new_ones(abs(int(t)) % 5 + 1)||x * 2 if t > 2 else x - 1||x[: int(t)] * 2||torch.arange(n) * t]>
    u = @@symbolic
    b = x[0] + u
    def drive():
        first = run(...)
        x, k = torch.cat([x, x[:<[1||3]>]]), <[k + 1||-k||k * 2 + 1]>
        return first, run(...)
- name: size_from_data
  weight: 4
  text: |
    SETTINGS = {"dynamo.capture_scalar_outputs": True, "dynamo.capture_dynamic_output_shape_ops": True}
    x = given($m + 2, $n)
    a = <[x[x > 0.5]||x[x[:, 0] > 0]||(x > 0).nonzero()||x.masked_select(x < 0)||x.repeat_interleave(index(len(x), below=3), 0)||x[: @@bound.item()]||x[@@bound.item() :]||x.detach().floor().unique()||x.split(argument(torch.tensor([1, $m + 1])).tolist())[<[0||1]>]||x.new_ones((x > 0).sum().item(), 2)||x.select(0, index(1, below=3).item() - 2)||x.narrow(0, index(1, below=2).item(), 2)||torch.bincount((x.flatten() > 0).long())]>
    b = <[a * 2||a.sum(0)||torch.cat([a, a + 1])||a.flip(0)||a * a.size(0)||a[1:] + 1||a.cumsum(0)||a.reshape(-1)[::2] * 2||x + a.numel() // 2||F.pad(a, [1, 0])]>
    def drive():
        first = run(...)
        x = <[-x||x + 1||x - 9]>
        return first, run(...)
- name: number_from_data
  text: |
    SETTINGS = {"dynamo.capture_scalar_outputs": True}
    x = given($m, $n)
    k = given($k, dtype="<[float32||int64||float64||bool]>", tracked=False)<[[0]||.sum()||.max()]>.item()
    a = <[x * k||x + (k <[// 2||% 3||/ 4||* k]>)||torch.full_like(x, k)||x.clamp(min=k)||torch.add(x, x, alpha=k)||x * torch.sym_max(k, 1)]>
- name: batched_product
  weight: 2.5
  text: |
    x = given(<[$a, $b||$a, $b||1, $b||$a, 1||2, $a, $b]>, <[$m||$m||1]>, <[k:: $k||$k||1]>)
    y = given(<[$a, $b, ||$a, $b, ||$b, ||1, $b, ||$a, 1, ||]><[k:: $k||$k||1]>, <[$n||$n||1]>)
    a = <[x @ y||x @ y||torch.matmul(x.transpose(0, 1).contiguous().transpose(0, 1), y)||(y.mT @ x.mT).mT||torch.einsum("...ij,...jk->...ik", x, y)||x @ y[..., 0].flatten()[: x.size(-1)]||y.mT.flatten(0, -2) @ x.mT]>
    <[||||b = a.transpose(1, 2).reshape(len(a), -1)||b = a + given(a.size(-1))]>
