# Layers as models write them.
- name: attention_layer
  weight: 1.5
  text: |
    x = given(2, $m, 8)
    qkv = F.linear(x, given(24, 8, values="unit")) / 4
    q, k, v = qkv.view(2, $m, 3, 2, 4).permute(2, 0, 3, 1, 4).unbind(0)
    a = <[F.scaled_dot_product_attention(q, k, v<[||, is_causal=True||, scale=0.25||, given($m, $m)||, torch.ones($m, $m, dtype=torch.bool).tril()]>)||F.scaled_dot_product_attention(q, k[:, :1], v[:, :1], enable_gqa=True)||(q @ k.mT * 0.5).softmax(-1) @ v||(q @ k.mT / 2.0).masked_fill(torch.ones($m, $m).triu(1) > 0, float("-inf")).softmax(-1) @ v]>
    b = a.transpose(1, 2).reshape(2, $m, 8) + x
- name: rotary_and_cache
  weight: 0.7
  text: |
    MODE = "inference"
    x = given(2, $m, 8)
    cache = given(2, $m + 3, 8)
    angle = torch.outer(torch.arange($m), 0.5 ** torch.arange(4)).repeat(1, 2).to(x.dtype)
    left, right = x.chunk(2, -1)
    a = x * angle.cos() + torch.cat([-right, left], -1) * angle.sin()
    <[cache[:, 2 : 2 + $m] = a||cache.index_copy_(1, index($m, below=$m + 3), a)||cache[:, index($m, below=$m + 3)] = a]>
    b = a @ cache.mT
- name: convolution_block
  weight: 1.5
  text: |
    DTYPE = "float32"
    x = given(2, 4, <[6, 6||5, 7]>)
    conv = kept(torch.nn.Conv2d(4, 4, <[3, padding=1||1||3, padding=1, groups=<[2||4]>||3, padding="same", padding_mode="reflect"||3, padding=(1, 2), dilation=(1, 2)]><[||, bias=False]>))
    norm = kept(torch.nn.<[BatchNorm2d(4)||BatchNorm2d(4).eval()||BatchNorm2d(4, momentum=None)||GroupNorm(2, 4)||InstanceNorm2d(4, affine=True, track_running_stats=True)]>)
    a = norm(conv(<[x||x.contiguous(memory_format=torch.channels_last)]>))
    b = <[F.silu(a + x)||F.adaptive_avg_pool2d(F.gelu(a), <[1||3]>).flatten(1)||F.avg_pool2d(a, 3, 2, 1)||F.interpolate(a, scale_factor=2.0, mode="<[nearest||bilinear]>")||a * a.mean((2, 3), keepdim=True).sigmoid()||F.pixel_shuffle(a, 2)]>
- name: feed_forward_block
  text: |
    x = given(2, $m, $k)
    a = <[F.layer_norm(x, ($k,), given($k), given($k))||x * torch.rsqrt(x.float().pow(2).mean(-1, keepdim=True) + 0.01).to(x.dtype) * given($k)]>
    gate, up = F.linear(a, given(2 * $n, $k, values="unit")).chunk(2, -1)
    b = x + F.linear(<[F.silu(gate) * up||F.gelu(gate + up)]>, given($k, $n, values="unit"))
- name: convolution_of_any_kind
  weight: 2
  needs: kernels
  text: |
    x = given(2, 4, 6, 7)
    a = <[F.conv2d(<[x||x||x[0]||x.contiguous(memory_format=torch.channels_last)]>, given($o, 4, <[3, 2||1, 1]>), <[given($o)||None]>@@window)||F.conv2d(x, given(6, 2, 2, 3), given(6), groups=2@@window)||F.conv_transpose2d(x, given(4, $o, 2, 3), <[given($o)||None]><[||, stride=(2, 3), output_padding=(1, 2)||, padding=(0, 1), dilation=(2, 1)]>)||F.conv1d(x[:, :, 0], given($o, 4, 3), given($o)<[||, stride=2||, padding=2, dilation=2]>)||F.conv3d(x[:, None], given($o, 1, 2, 2, 3), stride=(1, 2, 1), padding=(1, 0, 1))]>
    <[||b = torch.relu(a)]>
- name: embedding_and_loss
  text: |
    tokens = index(2, $m, below=7)
    table = given(7, $k)
    a = F.embedding(tokens, table<[||, padding_idx=1||, scale_grad_by_freq=True]>)
    logits = a @ table.t()
    b = F.cross_entropy(logits[:, :-1].flatten(0, 1), tokens[:, 1:].flatten()<[||, ignore_index=<[1||2]>||, label_smoothing=0.25||, given(7, values="positive", tracked=False)||, reduction="none"]>)
- name: stock_layer
  weight: 0.6
  text: |
    DTYPE = "float32"
    x = given(2, 3, 4)
    a = <[kept(torch.nn.MultiheadAttention(4, 2, batch_first=True)<[||.eval()]>)(x, x, x)||kept(torch.nn.TransformerEncoderLayer(4, 2, 4, 0.0, "gelu"<[||, norm_first=True]>))(x)||kept(torch.nn.<[GRUCell||LSTMCell]>(4, 2))(x[0])]>
