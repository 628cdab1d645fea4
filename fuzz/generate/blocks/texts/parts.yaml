# What blocks share, as `@@name`.
any_dtype: <[float32||float32||float32||float64||bfloat16||float16||int64||int32||int16||int8||uint8||bool]>
smooth: <[torch.sin||torch.cos||torch.tanh||torch.sigmoid||torch.neg||F.silu]>
activation: |
  <[torch.relu(a)||F.gelu(a)||F.gelu(a, approximate="tanh")||F.silu(a)||torch.sigmoid(a)||torch.tanh(a)||F.hardswish(a)||F.hardsigmoid(a)||F.leaky_relu(a, 0.25)||F.hardtanh(a, -0.5, 1.5)||F.relu6(a)||a.clamp_min(-0.5).clamp_max(1.5)||torch.where(a > 0, a, a * 0.25)]>
window: <[||||, padding=1||, stride=2||, stride=(2, 1), padding=(0, 1)||, dilation=2, padding=2||, dilation=(1, 2), padding=(1, 0)]>
bias: <[weight($o)||weight($o)||None]>
convolution: F.conv2d(x, weight($o, $c, <[3, 3||3, 3||1, 1||2, 3]>), @@bias@@window)
temperature: <(2.0~~given(values="positive")~~-2.0~~given(1, values="positive")~~argument(2.0))>
axis: "<[at:: 0||1||<[sign:: 1||-2]>]>"
selected: "x.select(@@axis, 0), x.select(@@axis, 1), x.select(@@axis, 2), x.select(@@axis, 3)"
pieces: <[2||[2, 2, 2, 2]||[1, 3, 2, 2]]>
linear_of_x: "F.linear(x, given(6, x.size(1)), <[b:: given(6)||None]>)"
linear_of_y: "F.linear(y, given(6, x.size(1)), <[b:: given(6)||None]>)"
keyword_of_op: '<[op:: , alpha=2||, alpha=2||, rounding_mode="floor"||]>'
along: "<[at:: 0||1||0]>"
# 4,096 elements are one chunk of a cascaded sum.
long: ${<[limit("cpp.min_chunk_size", 512) * <[2||4]>||limit("cpp.use_two_step_variance_threshold", 1024)||4096||4096 * <[2||5]>]> + <[-1||0||1||7||23]>}
# Compiled, `1 - beta ** step` is worked out in float32, so with the usual betas it would lose three digits.
optimizer: |
  <[SGD(@@groups, momentum=0.5<[||, nesterov=True||, dampening=0.25]>||SGD(@@groups, momentum=<[0||0.5, dampening=0.25]>||<[Adam||AdamW]>(@@groups, betas=(0.5, 0.75)<[||, amsgrad=True||, eps=0.25]>||<[Adamax||NAdam||RAdam]>(@@groups, betas=(0.5, 0.75)||RMSprop(@@groups<[||, centered=True, momentum=0.5]>||<[Adagrad||Adadelta]>(@@groups]>, lr=<[0.25||0.25||torch.tensor(0.25)]><[||, weight_decay=0.125]>
groups: '<[[w, v]||[w, v]||[{"params": [w]}, {"params": [v], "lr": 0.5}]]>'
bound: argument(torch.tensor(<[1||2||-1||-2||0||99]>))
marked: "<[at:: 0||1]>"
to_quantize: |
  @@quantized
  MODE = "inference"
  DTYPE = "float32"
  x = given($m, $N)
term: <[n||n||k||k||x.size(1)||2||3]>
compound: (@@term <[+||-||*||%||//]> @@term)
symbolic: |
  <[@@compound <[%||%||//||*]> @@term||@@term <[-||*||%||//]> (abs@@compound + 1)||-@@compound <[% 3||// 2||** 2]>||@@compound <[-||*]> @@compound||<[min||max]>(@@compound, @@term)||@@single||@@single||@@single||@@single||@@single]>
single: |
  <[n % 4||k % 4||k // 2||n // 2||(n - 8) // 3||(n - 8) % 3||k % n||k // n||n // k||n % k||n * k - 3||n / 2||k / n||n ** 2||2 ** (n % 4)||n ** -0.5||min(n, k)||max(n - 6, k)||abs(k)||(n + 3) // 4 * 4||(2 * n + 1) // 2||n * n // 2 % 5||n // 2 // 2||math.sqrt(n)||n << 1||n & 3||int(n > k)]>
scalars: |
  SETTINGS = {"dynamo.capture_scalar_outputs": <[True||True||True||None]>}
recurrent_input: |
  DTYPE = "float32"
  SETTINGS = {"dynamo.allow_rnn": True}
  x = given(2, 2, 3)
directions: <[||||, bidirectional=True||, batch_first=True||, bias=False]>
frozen_options: |
  SETTINGS = {"inductor.enable_linear_binary_folding": True, "inductor.cpp.enable_concat_linear": <[True||None]>}
tuned: |
  SETTINGS = {"inductor.max_autotune": True, "inductor.max_autotune_gemm_backends": "CPP", "inductor.cpp.threads": <[None||None||2]>}
quantized: import torch.ao.quantization.fx._decomposed
int8_filters: |
  QD.dequantize_per_channel(weight($n, $n, 3, 3, dtype="int8"), weight($n, dtype="float32", values="unit"), torch.zeros($n, dtype=torch.int64), 0, -128, 127, torch.int8).to(torch.$dtype)
int8_matrix: |
  QD.dequantize_per_channel(weight($n, $n, dtype="int8"), weight($n, dtype="float32", values="unit"), torch.zeros($n, dtype=torch.int64), 0, -128, 127, torch.int8).to(torch.$dtype)

# What a program says for an operator of a registered pattern that needs more than its schema tells, or that only
# Inductor's own passes write. `$0` is its first argument; `$shape` and `$cast` suit the operator that uses it.
aten.convolution: F.conv2d($0, $1, $2, padding=1)
mkldnn._convolution_pointwise: F.conv2d(given(2, $c, 5, 5), weight($n, $c, 3, 3), <[weight($n)||None]>@@window)
mkldnn._convolution_transpose_pointwise: |
  F.conv_transpose2d(given(2, $c, 3, 3), weight($c, $n, 2, 2), <[weight($n)||None]><[||, stride=2]>)
mkldnn._linear_pointwise: |
  F.linear(given(<[11||2, 11]>, $K), weight($n, $K), <[weight($n)||None]>)
  SETTINGS = {"dynamic": "$dtype" == "float32" or None}
onednn.qconv_pointwise.default: |
  F.conv2d(QD.dequantize_per_tensor(given(2, $n, 5, 5, dtype="uint8"), 0.25, 3, 0, 255, torch.uint8).to(torch.$dtype), @@int8_filters, <[weight($n)||None]>@@window)
onednn.qlinear_pointwise.default: |
  F.linear(QD.dequantize_per_tensor(given($m, $n, dtype="uint8"), 0.25, 3, 0, 255, torch.uint8).to(torch.$dtype), @@int8_matrix, <[weight($n)||None]>)
onednn.qlinear_pointwise.tensor: |
  F.linear(QD.dequantize_per_tensor.tensor(given($m, $n, dtype="uint8"), kept(torch.tensor(0.25)), kept(torch.tensor(3)), 0, 255, torch.uint8).to(torch.$dtype), @@int8_matrix, <[weight($n)||None]>)
quantized_decomposed.quantize_per_tensor: QD.quantize_per_tensor($0, 0.25, 3, 0, 255, torch.uint8)
quantized_decomposed.dequantize_per_tensor.default: |
  QD.dequantize_per_tensor(given($shape, dtype="uint8"), 0.25, 3, 0, 255, torch.uint8$cast)
quantized_decomposed.dequantize_per_tensor.tensor: |
  QD.dequantize_per_tensor.tensor(given($shape, dtype="uint8"), kept(torch.tensor(0.25)), kept(torch.tensor(3)), 0, 255, torch.uint8$cast)
quantized_decomposed.dequantize_per_channel: |
  QD.dequantize_per_channel(weight($shape, dtype="int8"), weight($n, dtype="float32", values="unit"), torch.zeros($n, dtype=torch.int64), 0, -128, 127, torch.int8)
item: torch.tensor(<[[1.0, 2.0, 3.0]||[-0.5, 4.0, 0.25]||[2.5, -1.0, 1.5]]>)
buffer_update: >-
  <[self.state.add_(t.detach().mean(0))||self.state = self.state * 0.5 + t.detach().sum(0)||self.state[0] = t.detach()[0]||self.state[self.steps % 2] += 1||self.steps += 1||self.steps = self.steps + 1||self.state.copy_(self.state.flip(0))||self.state.t()[0].mul_(2)||self.state.index_copy_(0, self.steps[None] % 2, t.detach()[:1])||self.state = self.state.roll(1, 0)||torch.mul(self.state, 2, out=self.state)||self.state.data.add_(1)||self.state.zero_()]>
