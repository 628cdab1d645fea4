# Inference with `freezing`: weights folded and packed, oneDNN's fusions, and quantized layers.
- name: frozen_convolution
  weight: 2
  needs: kernels
  text: |
    MODE = "frozen"
    x = given(2, $c, 5, 5)
    a = <[@@convolution||@@convolution||F.conv_transpose2d(x, weight($c, $o, 2, 2), @@bias<[||, stride=2, output_padding=1||, padding=1||, stride=(2, 1), dilation=(1, 2)]>)||F.conv_transpose2d(x, weight($c, 2, 2, 2), groups=$c)||F.conv2d(x, weight($c, 1, 3, 3), weight($c), groups=$c)||F.conv3d(x[:, :, None], weight($o, $c, 1, 2, 2), @@bias)]>
    b = @@activation
- name: frozen_linear
  weight: 1.5
  text: |
    MODE = "frozen"
    DTYPE = "<[low:: bfloat16||float32||float32]>"
    SETTINGS = {"dynamic": <[low:: None||True||None]>}
    x = given(<[$m||2, $m]>, $K)
    a = <[F.linear(x, weight($o, $K), @@bias)||F.linear(x, weight($o, $K)) + weight($o)||torch.addmm(weight($o), x.reshape(-1, $K), weight($K, $o)<(~~, beta=0~~, beta=0.5~~, alpha=2.0)>)]>
    <[||b = @@activation||b = a + given(*a.shape)||b = given(*a.shape) - a||b = a - given(*a.shape)||b = a * given(a.size(-1))]>
- name: frozen_residual
  weight: 1.5
  needs: kernels
  text: |
    MODE = "frozen"
    x = given(2, $c, 5, 5)
    a = F.conv2d(x, weight($c, $c, 3, 3), <[weight($c)||None]>, padding=1)
    other = <[x||x.relu()||given(2, $c, 5, 5)||F.conv2d(x, weight($c, $c, 1, 1))||F.conv2d(x, weight($c, $c, 1, 1))||given(1, $c, 1, 1)]>
    b = <[a + other||other + a||a - other||other - a||a.add_(other)]>
    <[||c = torch.relu(b)]>
    <(~~d = other * 2)>
- name: folded_constant
  weight: 3
  needs: passes
  text: |
    MODE = "frozen"
    SETTINGS = {"inductor.enable_linear_binary_folding": <[form:: None||None||True]>}
    x = given(2, $c, <[form:: 4, 4||$o + 2, $o + 2||$k]>)
    a = <[form:: @@convolution||F.conv2d(x, weight($o, $c, 3, 3), @@bias)||F.linear(<[x||x[0]]>, weight($o, $k), @@bias)]>
    k = <[0.5||weight(<($o<[form:: , 1, 1||, 1, 1||]>~~$o, 1~~$o~~1)>, values="positive")||weight(<[form:: 1, $o, 1, 1||1, $o, 1, 1||1, $o]>, values="positive")]>
    b = <[a + k||a - k||a * k||a / k||k <[+||-||*]> a]>
    <[||||c = b * 2.0 + 1.0]>
- name: frozen_norm
  weight: 0.8
  needs: passes
  text: |
    MODE = "frozen"
    x = given(2, $c, 5, 5)
    a = @@convolution
    b = F.batch_norm(a, weight($o).data, weight($o, values="positive").data, weight($o), weight($o), False, 0.1, 0.25)
    <[||c = torch.relu(b)]>
- name: frozen_modules
  weight: 0.4
  needs: kernels
  text: |
    MODE = "frozen"
    DTYPE = "float32"
    SETTINGS = {"dynamo.allow_rnn": True}
    <[a = kept(torch.nn.Sequential(torch.nn.Conv2d($c, $o, 2), torch.nn.Identity(), torch.nn.BatchNorm2d($o), torch.nn.ReLU(), torch.nn.MaxPool2d(2)).eval())(given(2, $c, 5, 5))||a = kept(torch.nn.LSTM($k, $n<[||, bidirectional=True||, batch_first=True||, bias=False]>).eval())(given(3, 2, $k))[0]]>
- name: frozen_state
  weight: 1.5
  needs: passes
  text: |
    MODE = "frozen"
    x = given($m, $n)
    w = weight($m, $n)
    state = kept(torch.nn.Module())
    kept(state.register_buffer("total", torch.ones($m, $n)))
    k = <[w * 2 + state.total||w.t().contiguous().t()||torch.cat([w, state.total])[1 : $m + 1]||w.to(torch.int32) + torch.arange($n)||w[0]||state.total.cumsum(0)]>
    <[||state.total.add_(<[1||x||w]>)||state.total[0] = x[0] + state.total[1]]>
    a = <[x * k||x + k + state.total||(k + 1).mul_(x)]>
    <[||||b = w[1:]||b = state.total * 1]>
    def drive():
        with torch.no_grad():
            return run(...), run(...), state.total.clone()
- name: concatenated_weights
  needs: passes
  text: |
    MODE = "frozen"
    SETTINGS = {"inductor.cpp.enable_concat_linear": True}
    x = given($m, $k)
    a = F.linear(x, weight($n, $k)<[b:: ||, weight($n)]>)
    b = F.linear(x, weight(<[o:: $n||$j]>, $k)<[b:: ||, weight(<[o:: $n||$j]>)]>)
    <[||c = F.linear(x, weight($n, $k)<[b:: ||, weight($n)]>)]>
- name: int8_weights
  weight: 0.6
  needs: kernels
  text: |
    MODE = "frozen"
    DTYPE = "bfloat16"
    SETTINGS = {"inductor.cpp.enable_concat_linear": <[many:: None||None||None||True]>}
    x = given(<[$m||2, $m||$m]>, 32)
    w = weight($n, 32, dtype="int8")
    a = <[F.linear(x, w.to(x.dtype))||x @ w.t().to(x.dtype)||F.linear(x.transpose(0, -2), w.to(x.dtype))||torch.mm(x.reshape(-1, 32), w.to(x.dtype).t())[None]]> * weight($n, values="unit")
    <[many:: ||||||b = (x @ weight($n, 32, dtype="int8").t().to(x.dtype)) * weight($n, values="unit")
    c = (x @ weight($n, 32, dtype="int8").t().to(x.dtype)) * weight($n, values="unit")]>
- name: int8_product
  weight: 0.5
  needs: kernels
  text: |
    MODE = "frozen"
    DTYPE = "float32"
    x = given(<[rank:: 2, 2||4]>, $K, dtype="int8")
    scale = given(<[4, 1||1, 1]>, values="unit")
    a = torch._int_mm(<[rank:: x.reshape(4, $K)||x]>, weight($K, $n, dtype="int8")).to(torch.float32)
    b = a * <[scale||scale.expand(4, $n)]> * weight($n, values="unit")
    <[rank:: c = b.reshape(2, 2, $n)<[|| + weight($n)]>||]>
- name: quantized_layers_with_one_input
  weight: 0.5
  text: |
    @@quantized
    MODE = "frozen"
    DTYPE = "<[float32||bfloat16]>"
    x = QD.dequantize_per_tensor<[t:: ||.tensor]>(given(<[$m||2, $m]>, $n, dtype="uint8"), <[t:: 0.25, 3||kept(torch.tensor(0.25)), kept(torch.tensor(3))]>, 0, 255, torch.uint8).to(torch.$dtype)
    a = F.linear(x, @@int8_matrix)
    b = F.linear(x, @@int8_matrix, weight($n))
- name: quantized_movement
  weight: 0.4
  needs: kernels
  text: |
    @@quantized
    MODE = "<[frozen||inference]>"
    x = QD.dequantize_per_tensor(given(2, $c, 6, 6, dtype="uint8"), 0.25, 3, 0, 255, torch.uint8)
    a = <[x.reshape(2, -1)||torch.cat([x, QD.dequantize_per_tensor(given(2, $c, 6, 6, dtype="uint8"), <(0.25, 3~~0.5, 3~~0.25, 1)>, 0, 255, torch.uint8)], 1)||F.max_pool2d(x, <[2||3, 2, 1||6||6, 2, 1||6, 1, 3, 2||6, 2, 1, 1, True]>)]>
    b = QD.quantize_per_tensor(a, <(0.25, 3~~0.5, 3~~0.25, 5)>, 0, 255, torch.uint8)
