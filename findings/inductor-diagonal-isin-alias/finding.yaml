format: 2
title: '[inductor] `diagonal` with `isin` stops two outputs from sharing memory'
target: inductor
kind: alias
severity: graph-or-alias
signature:
  target: inductor
  symptom: 'alias: shares memory becomes separate'
  needs:
  - diagonal
  - isin
  - with:view
  - aten:diagonal
  - aten:isin
status: duplicate
duplicate_of: inductor-split-alias
origin: report
statements: 1
where: out[0] against out[1]
eager: shares memory
compiled: separate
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
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/ir.py
    function: FlexibleLayout.as_stride_order
    line: 5470
    evidence: Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: likely
  - file: torch/_inductor/ir.py
    function: FlexibleLayout.stride_ordered
    line: 5393
    evidence: Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: likely
  - file: torch/_inductor/ir.py
    function: is_stride_order_storage_and_layout
    line: 3915
    evidence: Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: likely
  - file: torch/_inductor/dependencies.py
    function: MemoryDep.is_indirect
    line: 400
    evidence: Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: likely
  - file: torch/_inductor/ir.py
    function: Buffer.freeze_layout_with_stride_order
    line: 5887
    evidence: Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: likely
  workaround:
    description: Move `a = torch.isin(x, x)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          a = torch.isin(x, x)
          return a


      def program(x):
          a = uncompiled(x)
          t1 = a[1:]
          t2 = a.diagonal()
          return t1, t2


      def make_inputs():
          x = (torch.arange(16.0) + 1).reshape(2, 8)
          return (x,)
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_diagonal_isin_0 = async_compile.cpp_pybinding(['const int64_t*', 'const float*', 'const float*', 'bool*', 'bool*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const int64_t* in_ptr0,
                           const float* in_ptr1,
                           const float* in_ptr2,
                           bool* out_ptr0,
                           bool* out_ptr1)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(16L); x0+=static_cast<int64_t>(16L))
            {
                {
                    if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(16L)))
                    {
                        auto tmp0 = at::vec::VectorizedN<int64_t,2>::loadu(in_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(16));
                        auto tmp17 = at::vec::Vectorized<float>::loadu(in_ptr2 + static_cast<int64_t>(x0), static_cast<int64_t>(16));
                        auto tmp1 = static_cast<int64_t>(16);
                        auto tmp2 = at::vec::VectorizedN<int64_t,2>(tmp1);
                        auto tmp3 = at::vec::VecMask<int64_t,2>(tmp0 < tmp2);
                        auto tmp4 = static_cast<int64_t>(0);
                        auto tmp5 = at::vec::VectorizedN<int64_t,2>(tmp4);
                        auto tmp6 = decltype(tmp0)::blendv(tmp5, tmp0, inductor_vec_mask_cast<int64_t,2>(tmp3));
                        auto tmp7 = 16L;
                        auto tmp8 = c10::convert<int64_t>(tmp7);
                        auto tmp9 = at::vec::VectorizedN<int64_t,2>(tmp8);
                        auto tmp10 = tmp6 + tmp9;
                        auto tmp11 = at::vec::VecMask<int64_t,2>(tmp6 < tmp5);
                        auto tmp12 = decltype(tmp10)::blendv(tmp6, tmp10, inductor_vec_mask_cast<int64_t,2>(tmp11));
                        auto tmp13 =
                        [&]
                        {
                            __at_align__ std::array<int64_t, 16> tmpbuf;
                            tmp12.store(tmpbuf.data(), static_cast<int64_t>(16));
                            return tmpbuf;
                        }
                        ()
                        ;
                        auto tmp14 =
                        [&]
                        {
                            __at_align__ std::array<int64_t, 16> tmpbuf;
                            #pragma GCC unroll 16
                            for (long x0_inner = 0; x0_inner < static_cast<int64_t>(16); x0_inner++)
                            {
                                tmpbuf[x0_inner] = static_cast<int64_t>(tmp13[x0_inner]);
                            }
                            return at::vec::VectorizedN<int64_t,2>::loadu(tmpbuf.data(), static_cast<int64_t>(16));
                        }
                        ()
                        ;
                        TORCH_CHECK((at::vec::VecMask<int64_t,2>((at::vec::VectorizedN<int64_t,2>(0) <= tmp14) & (tmp14 < at::vec::VectorizedN<int64_t,2>(16L)))).all_masked(), "index out of bounds: 0 <= tmp14 < 16L");
                        auto tmp16 =
                        [&]
                        {
                            __at_align__ std::array<float, 16> tmpbuf;
                            #pragma GCC unroll 16
                            for (long x0_inner = 0; x0_inner < static_cast<int64_t>(16); x0_inner++)
                            {
                                tmpbuf[x0_inner] = in_ptr1[static_cast<int64_t>(tmp13[x0_inner])];
                            }
                            return at::vec::Vectorized<float>::loadu(tmpbuf.data(), static_cast<int64_t>(16));
                        }
                        ()
                        ;
                        auto tmp18 = at::vec::VecMask<float,1>(tmp16 == tmp17);
                        tmp18.store(out_ptr0 + static_cast<int64_t>(x0), static_cast<int64_t>(16));
                    }
                }
            }
        }
        {
            #pragma GCC ivdep
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
            {
                {
                    {
                        auto tmp0 = out_ptr0[static_cast<int64_t>(9L*x0)];
                        out_ptr1[static_cast<int64_t>(x0)] = tmp0;
                    }
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
        def call(self, args):
            arg0_1, = args
            args.clear()
            assert_size_stride(arg0_1, (2, 8), (8, 1), 'input')
            buf0 = torch.ops.aten.sort.stable(reinterpret_tensor(arg0_1, (16, ), (1, ), 0), stable=False, dim=0, descending=False)
            buf1 = buf0[0]
            assert_tensor_metadata(buf1, (16, ), (1, ), torch.float32, 'torch.ops.aten.sort.default')
            del buf0
            buf3 = torch.ops.aten.searchsorted.Tensor(buf1, reinterpret_tensor(arg0_1, (16, ), (1, ), 0), out_int32=False, right=False, side=None, sorter=None)
            assert_tensor_metadata(buf3, (16, ), (1, ), torch.int64, 'torch.ops.aten.searchsorted.Tensor')
            buf4 = empty_strided_cpu((16, ), (1, ), torch.bool)
            buf5 = empty_strided_cpu((2, ), (1, ), torch.bool)
            cpp_fused_diagonal_isin_0(buf3, buf1, arg0_1, buf4, buf5)
            del arg0_1
            return (reinterpret_tensor(buf4, (1, 8), (8, 1), 8), buf5, )
