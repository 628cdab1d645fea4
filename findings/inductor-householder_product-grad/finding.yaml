format: 2
title: '[inductor] `householder_product` gives a wrong gradient, given complex tensors'
target: inductor
kind: grad
severity: wrong-result
signature:
  target: inductor
  symptom: grad
  needs:
  - dtype:complex
  - householder_product
  - aten:linalg_householder_product
status: open
origin: fuzzer
where: inputs[0].grad
eager: '[2021.024-985.9442j, 2892.973-1452.131j, 3786.046-1881.265j, 4545.653-2223.598j] from index [2, 1] (4 of 12 differ)'
compiled: '[-681800.6-545732j, -1013972-601705.5j, -1331036-665184.5j, -1648235-728578j] from index [2, 1] (4 of 12 differ)'
evidence: 'Distance from float64: eager 65.8, target 1.81e+06.'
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
  - file: torch/_inductor/fx_passes/post_grad.py
    function: slice_scatter_noop
    line: 1668
    evidence: It is cured if `not -self.dim() <= dim < self.dim()` (line 1668) is taken as True. Its rarest step here is taken by 2 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/ir.py
    function: FallbackKernel.__init__
    line: 10171
    evidence: A guess. Its rarest step here is taken by 1 of 11 passing neighbours.
    certainty: guess
  - file: torch/_inductor/ir.py
    function: MutationOutput.__init__
    line: 8970
    evidence: A guess. Its rarest step here is taken by 1 of 11 passing neighbours.
    certainty: guess
  - file: torch/_inductor/graph.py
    function: GraphLowering.mark_buffer_mutated
    line: 1280
    evidence: A guess. Its rarest step here is taken by 1 of 11 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_passes/post_grad.py
    function: slice_noop
    line: 1556
    evidence: A guess. Its rarest step here is taken by 2 of 11 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._inductor.config.disabled_passes = 'reinplace_inplaceable_ops'`.
    settings:
      inductor.disabled_passes: reinplace_inplaceable_ops
  cure:
    knock_out: 'branch: torch/_inductor/fx_passes/post_grad.py:slice_scatter_noop: True for not -self.dim() <= dim < self.dim()'
    spares:
    - torch/_inductor/fx_passes/post_grad.py:_clamp_slice_range
  stage: the backward code that Inductor generates
  listing: |-
    cpp_fused_tril_0 = async_compile.cpp_pybinding(['bool*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(bool* out_ptr0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            #pragma GCC ivdep
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(6L); x0+=static_cast<int64_t>(1L))
            {
                #pragma GCC ivdep
                for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(1L))
                {
                    {
                        {
                            auto tmp0 = x1 + ((-1L)*x0);
                            auto tmp1 = c10::convert<int64_t>(tmp0);
                            auto tmp2 = static_cast<int64_t>(-1);
                            auto tmp3 = tmp1 <= tmp2;
                            out_ptr0[static_cast<int64_t>(x1 + 2L*x0)] = tmp3;
                        }
                    }
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
        def call(self, args):
            primals_2, linalg_householder_product, diagonal_scatter, tangents_1 = args
            args.clear()
            assert_size_stride(primals_2, (2, ), (1, ), 'input')
            buf19 = torch.ops.aten.slice.Tensor(primals_2, -1, 0, 1)
            assert_tensor_metadata(buf19, (1, ), (1, ), torch.complex64, 'torch.ops.aten.slice.Tensor')
            buf51 = torch.ops.aten.slice.Tensor(primals_2, -1, 1, 2)
            assert_tensor_metadata(buf51, (1, ), (1, ), torch.complex64, 'torch.ops.aten.slice.Tensor')
            buf67 = torch.ops.aten.full.default([], 0j, dtype=torch.complex64, layout=torch.strided, device=device(type='cpu'), pin_memory=False)
            assert_tensor_metadata(buf67, (), (), torch.complex64, 'torch.ops.aten.full.default')
            assert_alignment(buf67, 16, 'torch.ops.aten.full.default')
            buf68 = empty_strided_cpu((6, 2), (2, 1), torch.bool)
            assert_size_stride(diagonal_scatter, (6, 2), (2, 1), 'input')
            cpp_fused_tril_0(buf68)
            buf3 = torch.ops.aten._conj.default(diagonal_scatter)
            assert_tensor_metadata(buf3, (6, 2), (2, 1), torch.complex64, 'torch.ops.aten._conj.default')
            buf4 = torch.ops.aten.clone.default(buf3)
            assert_tensor_metadata(buf4, (6, 2), (2, 1), torch.complex64, 'torch.ops.aten.clone.default')
            del buf3
            buf5 = torch.ops.aten.mul.Tensor(diagonal_scatter, buf4)
            assert_tensor_metadata(buf5, (6, 2), (2, 1), torch.complex64, 'torch.ops.aten.mul.Tensor')
            del buf4
            buf6 = torch.ops.aten.sum.dim_IntList(buf5, [-2])
            assert_tensor_metadata(buf6, (2, ), (1, ), torch.complex64, 'torch.ops.aten.sum.dim_IntList')
            del buf5
            buf7 = torch.ops.aten.mul.Tensor(primals_2, buf6)
            assert_tensor_metadata(buf7, (2, ), (1, ), torch.complex64, 'torch.ops.aten.mul.Tensor')
            del buf6
            buf8 = torch.ops.aten.sub.Scalar(buf7, 1.0)
            assert_tensor_metadata(buf8, (2, ), (1, ), torch.complex64, 'torch.ops.aten.sub.Scalar')
            del buf7
            buf9 = torch.ops.aten.div.Tensor(primals_2, buf8)
            assert_tensor_metadata(buf9, (2, ), (1, ), torch.complex64, 'torch.ops.aten.div.Tensor')
            del buf8
            buf10 = torch.ops.aten.slice.Tensor(buf9, -1, 0, 1)
            assert_tensor_metadata(buf10, (1, ), (1, ), torch.complex64, 'torch.ops.aten.slice.Tensor')
            buf15 = torch.ops.aten.unsqueeze.default(buf10, -1)
            assert_tensor_metadata(buf15, (1, 1), (1, 1), torch.complex64, 'torch.ops.aten.unsqueeze.default')
            buf22 = torch.ops.aten.unsqueeze.default(buf19, -1)
            assert_tensor_metadata(buf22, (1, 1), (1, 1), torch.complex64, 'torch.ops.aten.unsqueeze.default')
            buf25 = torch.ops.aten.neg.default(buf22)
            assert_tensor_metadata(buf25, (1, 1), (1, 1), torch.complex64, 'torch.ops.aten.neg.default')
            buf32 = torch.ops.aten.slice.Tensor(buf9, -1, 1, 2)
            assert_tensor_metadata(buf32, (1, ), (1, ), torch.complex64, 'torch.ops.aten.slice.Tensor')
            buf39 = torch.ops.aten.unsqueeze.default(buf32, -1)
            assert_tensor_metadata(buf39, (1, 1), (1, 1), torch.complex64, 'torch.ops.aten.unsqueeze.default')
            buf56 = torch.ops.aten.unsqueeze.default(buf51, -1)
            assert_tensor_metadata(buf56, (1, 1), (1, 1), torch.complex64, 'torch.ops.aten.unsqueeze.default')
            buf59 = torch.ops.aten.neg.default(buf56)
            assert_tensor_metadata(buf59, (1, 1), (1, 1), torch.complex64, 'torch.ops.aten.neg.default')
            buf33 = torch.ops.aten.slice.Tensor(diagonal_scatter, -1, 1, 2)
            assert_tensor_metadata(buf33, (6, 1), (2, 1), torch.complex64, 'torch.ops.aten.slice.Tensor')
            buf34 = torch.ops.aten.slice.Tensor(buf33, -2, 1, 6)
            assert_tensor_metadata(buf34, (5, 1), (2, 1), torch.complex64, 'torch.ops.aten.slice.Tensor')
            buf35 = torch.ops.aten.permute.default(buf34, [1, 0])
            assert_tensor_metadata(buf35, (1, 5), (1, 2), torch.complex64, 'torch.ops.aten.permute.default')
            buf36 = torch.ops.aten._conj.default(buf35)
            assert_tensor_metadata(buf36, (1, 5), (1, 2), torch.complex64, 'torch.ops.aten._conj.default')
            buf40 = torch.ops.aten.mul.Tensor(buf39, buf34)
            assert_tensor_metadata(buf40, (5, 1), (1, 1), torch.complex64, 'torch.ops.aten.mul.Tensor')
            del buf32
            del buf39
            assert_size_stride(tangents_1, (6, 2), (1, 6), 'input')
            buf0 = torch.ops.aten.permute.default(tangents_1, [1, 0])
            assert_tensor_metadata(buf0, (2, 6), (6, 1), torch.complex64, 'torch.ops.aten.permute.default')
            buf11 = torch.ops.aten.slice.Tensor(diagonal_scatter, -1, 0, 1)
            assert_tensor_metadata(buf11, (6, 1), (2, 1), torch.complex64, 'torch.ops.aten.slice.Tensor')
            buf12 = torch.ops.aten.permute.default(buf11, [1, 0])
    [...]
