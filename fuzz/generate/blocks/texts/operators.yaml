# Lowerings and decompositions that no sample of torch's reaches.
- name: quantize_and_back
  each:
    - |
      @@to_quantize
      a = QD.quantize_per_tensor(x, 0.125, 3, 0, 255, torch.uint8)
      b = QD.dequantize_per_tensor(a, 0.125, 3, 0, 255, torch.uint8)
      return a, b
    - |
      @@to_quantize
      scale = argument(torch.tensor(0.125))
      zero = argument(torch.tensor(3))
      a = QD.quantize_per_tensor.tensor(x, scale, zero, -128, 127, torch.int8)
      b = QD.dequantize_per_tensor.tensor(a, scale, zero, -128, 127, torch.int8)
      return a, b
    - |
      @@to_quantize
      scales = argument(0.5 ** torch.arange($m))
      zeros = index($m, below=5)
      a = QD.quantize_per_channel(x, scales, zeros, 0, -128, 127, torch.int8)
      b = QD.dequantize_per_channel(a, scales, zeros, 0, -128, 127, torch.int8)
      return a, b
- name: of_exported_graphs
  weight: 0.6
  each:
    - a = torch.ops.aten.<[upsample_nearest1d||_upsample_nearest_exact1d]>.default(given(2, $c, $n), [$k + 1]), torch.ops.aten.upsample_linear1d.default(given(1, $c, $n), [$k], <[True||False]>)
    - a = torch.ops.aten.<[upsample_nearest2d||_upsample_nearest_exact2d]>.default(given(2, $c, $m, $n), [$k + 1, 3]), torch.ops.aten.upsample_bilinear2d.default(given(1, $c, $m, $n), [$k, 5], <[True||False]>)
    - a = torch.ops.aten.<[upsample_nearest3d||_upsample_nearest_exact3d]>.default(given(1, 2, 2, $m, $n), [3, $k, 2]), torch.ops.aten.upsample_trilinear3d.default(given(1, 2, 2, $m, $n), [3, $k, 2], False)
    - a = torch.ops.aten.upsample_nearest2d_backward(given(1, 2, 7, $n + 1, tracked=False), [7, $n + 1], [1, 2, <[3||4]>, $n])
    - a = torch.ops.prims.copy_strided(given($m, $n, tracked=False), [1, $m]) + 1, torch.ops.prims.device_put(given($n, tracked=False), torch.device("cpu")) + 1
    - a = torch.ops.aten._addmm_activation(given($n, tracked=False), given($m, $k, tracked=False), given($k, $n, tracked=False), use_gelu=<[True||False]>)
    - a = torch.ops.aten.unsafe_split_with_sizes(given($m, 5) * 2, [2, 3], 1)
    - a = torch.ops.aten._batch_norm_no_update(given(2, $c, 3, tracked=False), None, None, given($c, tracked=False), given($c, values="positive", tracked=False), 0.1, 0.25)[0]
    - a = torch.ops.aten._fused_rms_norm(given($m, $n), [$n], given($n), 0.25)[0]
    - a = torch.ops.aten.resize(given($m, $n, tracked=False), [$n, $m - 1]), torch.ops.aten.resize_as(given($m, $n, tracked=False), given($n, $m, tracked=False))
    - a = torch.ops.aten.scatter.value(torch.ops.aten.full_like(given($m, $n), 2), 0, index(1, $n, below=$m), 0.5), torch.ops._inductor_test.realize(given($n, tracked=False) * 2)
    - a = torch._higher_order_ops.out_dtype(torch.ops.aten.mm.default, torch.int32, given($m, $k, dtype="int8"), given($k, $n, dtype="int8"))
    - |
      a = torch._higher_order_ops.foreach_map(lambda s, t: s * 2 + t, [given($m, tracked=False), given($n, 2, tracked=False)], [given($m, tracked=False), given($n, 2, tracked=False)])
- name: seldom_sampled
  weight: 0.6
  each:
    - a = F.interpolate(given(1, 2, 7, $n + 3), size=(3, $n), mode="<[bilinear||bicubic]>", antialias=True), F.interpolate(given(1, 1, 5, 5), scale_factor=0.75, mode="bicubic", antialias=True)
    - a = F.interpolate(given(1, 3, $m, $n, dtype="uint8") * 16, size=($m * 2, $n * 2), mode="bilinear")
    - a = F.interpolate(given(1, 2, 7, $n + 3, tracked=False), size=(<[3||9]>, $n), mode="lanczos", antialias=True)
    - a = torch.searchsorted(argument(torch.tensor([-1.0, 0.5, 2.0, 2.0])), <[0.5||2||3.25]>, right=<[True||False]>)
    - a = torch.ops.aten.batch_norm_backward(given(2, $c, 3, tracked=False), given(2, $c, 3, tracked=False), given($c, tracked=False), given($c, tracked=False), given($c, values="positive", tracked=False), argument(torch.empty(0)), argument(torch.empty(0)), False, 0.25, [True, True, True], argument(torch.empty(0, dtype=torch.uint8)))
    - a = torch.ops.quantized.linear_dynamic_fp16_unpacked_weight(given($m, $k, dtype="float32", tracked=False), given($n, $k, dtype="float32", tracked=False), given($n, dtype="float32", tracked=False))
    - a = F.affine_grid(given(2, 3, 4), (2, 1, 2, $m, $n), align_corners=<[True||False]>)
    - a = F.grid_sample(given(1, 2, $m, $n), given(1, 3, 2, 2, tracked=False), padding_mode="reflection", align_corners=<[True||False]>)
    - a = F.max_pool2d(given(1, 2, 7, $n + 7), <[6||(4, 7)]>, <[1||2||None]>, <[0||2]>, ceil_mode=<[True||False]>, return_indices=True)
    - a = F.max_pool3d(given(1, 1, 6, 7, $n + 6), 6, <[1||3]>, <[0||2]>, ceil_mode=<[True||False]>, return_indices=True)
    - a = given($m, 5).median(<[1||-1]>, <[True||False]>).values, given($m, $n, dtype="int64").mode(<[0||-1]>).values
    - a = torch.cdist(given($m, 3), given($n, 3, values="positive") + 3, compute_mode="use_mm_for_euclid_dist")
    - a = torch._weight_norm(given($m, $n), given($m, 1), 0)
    - a = torch.bucketize(<[0.375||2]>, argument(torch.tensor([-1.0, 0.5, 2.0]))), torch.repeat_interleave(argument(torch.tensor([2, 0, 3])), output_size=5)
    - a = torch.view_copy(given($m, 4, dtype="int32"), torch.int16), given($m, 4).clone().put_(index(3, below=8), given(3))
    - a = torch.as_strided_scatter(given(4, $n), given(2, 2), (2, 2), ($n, 1), 1) + 1
    - a = torch.nn.utils.rnn.pad_sequence([given($m, 2), given($m + 2, 2)], batch_first=<[True||False]>, padding_value=0.5)
    - |
      MODE = "training"
      a = F.avg_pool2d(given(1, 2, 5, $n + 2), 3, <[1||2]>, 1, <[True||False]>, False), F.avg_pool3d(given(1, 1, 3, 4, 4), 3, 2, 1, count_include_pad=False)
    - |
      MODE = "training"
      SETTINGS = {"dynamic": <[True||None]>}
      a = given($m, $n + 4).unfold(1, <[2||3]>, <[1||2||4]>) * 2
    - |
      SETTINGS = {"inductor.force_pointwise_cat": True}
      a = torch.cat([given($m, $n).sin(), given($m, $k) + 1], 1) * 2
    - |
      SETTINGS = {"dynamic": True}
      x = given($m, $n, tracked=False)
      a = x.t()[1:] * x.stride(0) + torch.full((), x.size(0)).expand($m), x.new_empty(2, 0), torch.full_like(x, 0).fill_(x.sum())
    - |
      x = given($m, $n, tracked=False)
      a = x + torch.randn($n)
    - |
      SETTINGS = {"inductor.fallback_random": False}
      x = given($m, $n, tracked=False)
      a = torch.randn_like(x), torch.randint_like(x, 5), torch.randint_like(x, 2, 5), F.rrelu(x, training=True)
    - |
      SETTINGS = {"inductor.fallback_random": False}
      x = given(6, $n, tracked=False)
      rows = torch.randperm(6)[:3]
      a = torch.index_add(x, 0, rows, given(3, $n, tracked=False))
      return a, rows
    - |
      w = parameter($m, $n)
      x = given($m, $n, tracked=False)
      with torch.no_grad():
          w.set_(x * 2)
      a = w + 1
    - |
      x = given($m, $n, tracked=False)
      scratch = argument(torch.ones(4))
      a = x * scratch.sum()
      scratch.untyped_storage().resize_(<[32||64]>)
    - |
      SETTINGS = {"dynamic": True}
      x = given($m + 2, $n)
      torch.sym_constrain_range(x.size(0), min=2)
      a = x[: x.size(0) - 1] * 2
    - |
      @@quantized
      a = QD.choose_qparams.tensor(given($m, $n, dtype="float32", tracked=False), 0, 255, 0.001, torch.uint8)
    - |
      a = torch.ops.quantized.embedding_bag_byte_unpack(argument(torch.ops.quantized.embedding_bag_byte_prepack(torch.arange($m * 4.0).reshape(-1, 4) / 8)))
- name: recurrent
  weight: 0.6
  each:
    - "@@recurrent_input\na = kept(torch.nn.GRU(3, 2@@directions))(x)"
    - "@@recurrent_input\na = kept(torch.nn.LSTM(3, 3, proj_size=2@@directions))(x)"
    - "@@recurrent_input\na = kept(torch.nn.RNN(3, 2@@directions))(x)"
    - "@@recurrent_input\na = kept(torch.nn.RNN(3, 2, nonlinearity='relu'@@directions))(x)"
    - "@@recurrent_input\nwith torch.no_grad():\n    a = kept(torch.nn.LSTM(3, 2@@directions))(x)"
