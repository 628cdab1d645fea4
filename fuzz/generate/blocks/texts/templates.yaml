# Kernels from Inductor's C++ templates. Each takes seconds to build.
- name: tuned_product
  weight: 3
  text: |
    MODE = "frozen"
    DTYPE = "<[float32||float32||bfloat16||bfloat16||float16]>"
    @@tuned
    x = given(<[$M||2, $m||1]>, $K)
    a = F.linear(x, weight($N, $K), <[weight($N)||None]>)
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
