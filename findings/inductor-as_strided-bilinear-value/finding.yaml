format: 2
title: '[inductor] `bilinear` of a complex `as_strided` view that was written in place gives a wrong result'
target: inductor
kind: value
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - as_strided
  - bilinear
  - dtype:complex
  - with:view
  - with:write
  - aten:as_strided
  - aten:trilinear
status: open
origin: fuzzer
statements: 3
where: out[1]
eager: '[[38+159j, 86+348j], [95+410j, 221+928j]]'
compiled: '[[26+143j, 56+308j], [68+374j, 152+836j]]'
evidence: 'Distance from float64: eager 0, target 115.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: fixed
  2.13.0: fixed
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/fx_passes/reinplace.py
    function: reinplace_inplaceable_ops_core.<locals>.finalize_rewrite
    line: 1299
    evidence: It is cured if `replaced._erased` (line 1299) is taken as True. Its rarest step here is taken by 4 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/post_grad.py
    function: remove_noop_ops
    line: 2036
    evidence: A guess. Its rarest step here is taken by 4 of 11 passing neighbours.
    certainty: guess
  - file: torch/_inductor/scheduler.py
    function: SchedulerBuffer.can_free
    line: 2860
    evidence: A guess. Its rarest step here is taken by 4 of 11 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_utils.py
    function: FakeTensorUpdater.incremental_update_from_nodes.<locals>.update_node_fake_tensor
    line: 1177
    evidence: A guess. Its rarest step here is taken by 3 of 11 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_passes/reinplace.py
    function: reinplace_inplaceable_ops_core.<locals>.redirect_uses
    line: 1271
    evidence: A guess. Its rarest step here is taken by 4 of 11 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._inductor.config.disabled_passes = 'reinplace_inplaceable_ops'`.
    settings:
      inductor.disabled_passes: reinplace_inplaceable_ops
  stage: the forward code that Inductor generates
  listing: |-
    def call(self, args):
        arg0_1, arg1_1, arg2_1 = args
        args.clear()
        assert_size_stride(arg0_1, (2, 2, 2, 2), (8, 4, 2, 1), 'input')
        buf1 = torch.ops.aten.as_strided.default(arg0_1, [2, 2], [1, 8])
        assert_tensor_metadata(buf1, (2, 2), (1, 8), torch.complex64, 'torch.ops.aten.as_strided.default')
        buf2 = torch.ops.aten.add.Tensor(buf1, 1)
        assert_tensor_metadata(buf2, (2, 2), (1, 2), torch.complex64, 'torch.ops.aten.add.Tensor')
        del buf1
        buf3 = torch.ops.aten.as_strided.default(arg0_1, [2, 2], [1, 8])
        assert_tensor_metadata(buf3, (2, 2), (1, 8), torch.complex64, 'torch.ops.aten.as_strided.default')
        buf6 = torch.ops.aten.as_strided.default(arg0_1, [2, 2], [1, 8])
        assert_tensor_metadata(buf6, (2, 2), (1, 8), torch.complex64, 'torch.ops.aten.as_strided.default')
        buf7 = torch.ops.aten.unsqueeze.default(buf6, 2)
        assert_tensor_metadata(buf7, (2, 2, 1), (1, 8, 1), torch.complex64, 'torch.ops.aten.unsqueeze.default')
        buf8 = torch.ops.aten.unsqueeze.default(buf7, 3)
        assert_tensor_metadata(buf8, (2, 2, 1, 1), (1, 8, 1, 1), torch.complex64, 'torch.ops.aten.unsqueeze.default')
        buf9 = torch.ops.aten.permute.default(buf8, [0, 2, 3, 1])
        assert_tensor_metadata(buf9, (2, 1, 1, 2), (1, 1, 1, 8), torch.complex64, 'torch.ops.aten.permute.default')
        buf10 = torch.ops.aten.permute.default(buf9, [0, 3, 1, 2])
        assert_tensor_metadata(buf10, (2, 2, 1, 1), (1, 8, 1, 1), torch.complex64, 'torch.ops.aten.permute.default')
        buf11 = torch.ops.aten.reshape.default(buf10, [1, 2, 2])
        assert_tensor_metadata(buf11, (1, 2, 2), (2, 1, 8), torch.complex64, 'torch.ops.aten.reshape.default')
        assert_size_stride(arg1_1, (2, 2), (2, 1), 'input')
        buf23 = torch.ops.aten.reshape.default(arg1_1, [-1, 2])
        assert_tensor_metadata(buf23, (2, 2), (2, 1), torch.complex64, 'torch.ops.aten.reshape.default')
        buf24 = torch.ops.aten.unsqueeze.default(buf23, 2)
        assert_tensor_metadata(buf24, (2, 2, 1), (2, 1, 1), torch.complex64, 'torch.ops.aten.unsqueeze.default')
        buf25 = torch.ops.aten.permute.default(buf24, [0, 2, 1])
        assert_tensor_metadata(buf25, (2, 1, 2), (2, 1, 1), torch.complex64, 'torch.ops.aten.permute.default')
        buf26 = torch.ops.aten.permute.default(buf25, [0, 2, 1])
        assert_tensor_metadata(buf26, (2, 2, 1), (2, 1, 1), torch.complex64, 'torch.ops.aten.permute.default')
        assert_size_stride(arg2_1, (2, 2, 2), (4, 2, 1), 'input')
        buf12 = torch.ops.aten.unsqueeze.default(arg2_1, 3)
        assert_tensor_metadata(buf12, (2, 2, 2, 1), (4, 2, 1, 1), torch.complex64, 'torch.ops.aten.unsqueeze.default')
        buf13 = torch.ops.aten.permute.default(buf12, [3, 0, 2, 1])
        assert_tensor_metadata(buf13, (1, 2, 2, 2), (1, 4, 1, 2), torch.complex64, 'torch.ops.aten.permute.default')
        buf14 = torch.ops.aten.permute.default(buf13, [3, 1, 2, 0])
        assert_tensor_metadata(buf14, (2, 2, 2, 1), (2, 4, 1, 1), torch.complex64, 'torch.ops.aten.permute.default')
        buf15 = torch.ops.aten.clone.default(buf14, memory_format=torch.contiguous_format)
        assert_tensor_metadata(buf15, (2, 2, 2, 1), (4, 2, 1, 1), torch.complex64, 'torch.ops.aten.clone.default')
        del arg2_1
        del buf12
        del buf13
        del buf14
        buf16 = torch.ops.aten.reshape.default(buf15, [1, 2, 4])
        assert_tensor_metadata(buf16, (1, 2, 4), (8, 4, 1), torch.complex64, 'torch.ops.aten.reshape.default')
        buf17 = torch.ops.aten.bmm.default(buf11, buf16)
        assert_tensor_metadata(buf17, (1, 2, 4), (8, 4, 1), torch.complex64, 'torch.ops.aten.bmm.default')
        del buf10
        del buf11
        del buf15
        del buf16
        del buf6
        del buf7
        del buf8
        del buf9
        buf18 = torch.ops.aten.reshape.default(buf17, [2, 1, 2, 2])
        assert_tensor_metadata(buf18, (2, 1, 2, 2), (4, 4, 2, 1), torch.complex64, 'torch.ops.aten.reshape.default')
        buf19 = torch.ops.aten.permute.default(buf18, [0, 2, 3, 1])
        assert_tensor_metadata(buf19, (2, 2, 2, 1), (4, 2, 1, 4), torch.complex64, 'torch.ops.aten.permute.default')
        buf20 = torch.ops.aten.reshape.default(buf19, [2, 2, 2])
        assert_tensor_metadata(buf20, (2, 2, 2), (4, 2, 1), torch.complex64, 'torch.ops.aten.reshape.default')
        buf21 = torch.ops.aten.permute.default(buf20, [0, 1, 2])
        assert_tensor_metadata(buf21, (2, 2, 2), (4, 2, 1), torch.complex64, 'torch.ops.aten.permute.default')
        buf22 = torch.ops.aten.permute.default(buf21, [0, 1, 2])
        assert_tensor_metadata(buf22, (2, 2, 2), (4, 2, 1), torch.complex64, 'torch.ops.aten.permute.default')
        buf27 = torch.ops.aten.bmm.default(buf22, buf26)
        assert_tensor_metadata(buf27, (2, 2, 1), (2, 1, 1), torch.complex64, 'torch.ops.aten.bmm.default')
        del arg1_1
        del buf17
        del buf18
        del buf19
        del buf20
        del buf21
        del buf22
        del buf23
        del buf24
        del buf25
        del buf26
        buf28 = torch.ops.aten.permute.default(buf27, [0, 1, 2])
        assert_tensor_metadata(buf28, (2, 2, 1), (2, 1, 1), torch.complex64, 'torch.ops.aten.permute.default')
        buf29 = torch.ops.aten.reshape.default(buf28, [2, 2])
        assert_tensor_metadata(buf29, (2, 2), (2, 1), torch.complex64, 'torch.ops.aten.reshape.default')
        buf0 = torch.ops.aten.add.Tensor(arg0_1, 1)
        assert_tensor_metadata(buf0, (2, 2, 2, 2), (8, 4, 2, 1), torch.complex64, 'torch.ops.aten.add.Tensor')
        buf4 = torch.ops.aten.copy_.default(buf3, buf2)
        assert_tensor_metadata(buf4, (2, 2), (1, 8), torch.complex64, 'torch.ops.aten.copy_.default')
        del arg0_1
        return (buf0, buf29, )
