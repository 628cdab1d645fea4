# Kernels from Inductor's C++ templates, and its C++ wrapper. Each takes seconds to build.
- name: tuned_product
  weight: 3
  text: |
    MODE = "frozen"
    DTYPE = "<[float32||float32||bfloat16||bfloat16||float16]>"
    @@tuned
    x = given(<[$M||2, $m||1]>, $K)
    a = <[F.linear(x, weight($N, $K), <[weight($N)||None]>)||torch.addmm(given($N), x.reshape(-1, $K), weight($K, $N)<[||, beta=0.5, alpha=2.0]>)]>
    <[||b = @@activation||b = a + given(*a.shape)||b = a.mT * 2||b = torch.relu(a) * a.sum()]>
- name: tuned_batched_product
  text: |
    MODE = "frozen"
    @@tuned
    a = torch.bmm(given($b, $M, $K), <[given||weight]>($b, $K, $N))
    <[||b = torch.relu(a) + 1]>
- name: tuned_grouped_product
  weight: 0.7
  text: |
    MODE = "frozen"
    DTYPE = "bfloat16"
    @@tuned
    SETTINGS = {"inductor.cpp.enable_grouped_gemm_template": True}
    x = given($M, 32)
    a = F.linear(x, weight(32, 32)<[b:: ||, weight(32)]>)
    b = F.linear(x, weight(32, 32)<[b:: ||, weight(32)]>)
    c = F.silu(a) * b
- name: tuned_int8_product
  weight: 0.8
  text: |
    @@quantized
    MODE = "frozen"
    @@tuned
    <[DTYPE = "bfloat16"
    a = F.linear(given(<[1||$M]>, 32), weight(32, 32, dtype="int8").to(torch.bfloat16)) * weight(32, values="unit")||DTYPE = "float32"
    a = F.linear(QD.dequantize_per_tensor(given($M, $n, dtype="uint8"), 0.25, 3, 0, 255, torch.uint8), @@int8_matrix, weight($n))]>
    <[||b = torch.relu(a)||b = a + given(*a.shape)]>
- name: tuned_among_others
  weight: 0.5
  text: |
    SETTINGS = {"inductor.max_autotune": True}
    a = given($m, $k) @ given($k, $n) + given($m, $j) @ given($j, $n)
- name: flex_attention
  weight: 0.8
  text: |
    import torch.nn.attention.flex_attention
    MODE = "inference"
    DTYPE = "<[float32||bfloat16]>"
    q = given(2, 2, $M, 16)
    k = given(2, 2, $N, 16)
    v = given(2, 2, $N, 16)
    a = torch.nn.attention.flex_attention.flex_attention(q, k, v<[||, lambda score, b, h, i, j: score + (i - j) * 0.125||, lambda score, b, h, i, j: torch.where(i >= j, score, -64.0)||, lambda score, b, h, i, j: score.tanh() * (h + 1)]><[||, scale=0.5]>)
- name: calls_from_cpp
  weight: 6
  text: |
    SETTINGS = {"inductor.cpp_wrapper": True, "dynamic": <[None||None||True]>}
    DTYPE = "<[float32||float32||float64]>"
    MODE = "inference"
    x = given($m + 1, $n + 1)
    y = given($m + 1, $n + 1)
    rows = index($m + 1, $n + 1, below=$m + 1)
    k = argument(<[2||-3||0.5]>)
    a = x.scatter_reduce(0, rows // 2, y, "<[sum||prod||mean||amax||amin]>", include_self=<[True||False]>), x.scatter(0, rows[:1], 1.5<[||, reduce="multiply"]>)
    b = x.index_put((<[rows[:, 0],||y > 0,]>), y[0, 0] + 3, <[True||True||False]>), x.<[cummax(1)||sort(dim=0, stable=True, descending=True)||topk(2, 0, False)||kthvalue(2, 1, True)]>[0]
    c = torch.addmm(x[0], x.t()[1:], y, beta=0.5, alpha=<[2||-1.5]>), torch.bmm(x.t()[None], y[None])[0, 1:], x[1:] @ y.t()[:, :-1] * k
    d = F.<[conv2d(x[None, None], y[None, None, :2, :2], y[0, :1], (1, 2), (1, 0))||adaptive_avg_pool2d(x[None].repeat(1, 6, 6), (2, 3))||scaled_dot_product_attention(x[None, None], y[None, None], y[None, None], is_causal=True, scale=0.25)]>
    e = <[torch.cond(x.sum() > 0, lambda s, t: (s - t, t * 2), lambda s, t: (s * t, s + 1), (x, y))||torch.while_loop(lambda i, s, t: i < 3, lambda i, s, t: (i + 1, t * 0.5, s + t), (torch.tensor(0), x, y))||torch.histc(x, 4, -1.0625, 2.0625)||x.cumprod(0, dtype=torch.float64), x.logcumsumexp(1)]>
    f = (x + k)[1:, ::2], (y * 2).view(torch.int32), x + torch.tensor([0.5] * $n + [2.0])
