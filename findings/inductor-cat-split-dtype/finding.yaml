format: 2
title: '[inductor] `split` of a `cat` of mixed dtypes returns the pieces without type promotion'
target: inductor
kind: dtype
severity: wrong-result
signature:
  target: inductor
  symptom: dtype
  needs:
  - cat
  - dtype:float64
  - split
  - with:several-views
  - aten:cat
  - aten:split_with_sizes
  - 'culprit:rewrite: cat_splitwithsizes_replace (dtype)'
status: open
origin: fuzzer
where: out[0]
eager: torch.float64
compiled: torch.float32
culprit: 'rewrite: cat_splitwithsizes_replace'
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
  - file: torch/_inductor/fx_passes/post_grad.py
    function: is_valid_cat_splitwithsizes
    line: 2646
    evidence: It checks the rank and size of each input of the `cat` but not its dtype, and the rewrite then returns those inputs as the pieces. It should refuse the match when an input's dtype differs from that of the `cat`.
    certainty: read
  - file: torch/_inductor/fx_passes/post_grad.py
    function: cat_splitwithsizes_replace
    line: 2675
    evidence: Switching off the rewrite `cat_splitwithsizes_replace` cures it. Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_utils.py
    function: _is_fake_tensor_same
    line: 120
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_inductor/fx_utils.py
    function: FakeTensorUpdater._get_lowering_metadata
    line: 813
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  - file: torch/_inductor/pattern_matcher.py
    function: LoweringPatternEntry.apply
    line: 1523
    evidence: Its rarest step here is taken by 0 of 8 passing neighbours.
    certainty: likely
  workaround:
    description: Set `torch._inductor.config.use_post_grad_passes = False`.
    settings:
      inductor.use_post_grad_passes: false
  cure:
    knock_out: 'rewrite: cat_splitwithsizes_replace'
    spares:
    - torch/_inductor/pattern_matcher.py:LoweringPatternEntry.apply
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_split_with_sizes_0 = async_compile.cpp_pybinding(['const float*', 'const double*', 'float*', 'double*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           const double* in_ptr1,
                           float* out_ptr0,
                           double* out_ptr1)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            #pragma GCC ivdep
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
            {
                for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(8L))
                {
                    {
                        if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
                        {
                            auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x1 + 2L*x0), static_cast<int64_t>(2L));
                            tmp0.store(out_ptr0 + static_cast<int64_t>(x1 + 4L*x0), static_cast<int64_t>(2L));
                        }
                    }
                }
            }
        }
        {
            #pragma GCC ivdep
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
            {
                for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(8L))
                {
                    {
                        if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L)))
                        {
                            auto tmp0 = at::vec::VectorizedN<double,2>::loadu(in_ptr1 + static_cast<int64_t>(x1 + 2L*x0), static_cast<int64_t>(2L));
                            tmp0.store(out_ptr1 + static_cast<int64_t>(x1 + 4L*x0), static_cast<int64_t>(2L));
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
            arg0_1, arg1_1 = args
            args.clear()
            assert_size_stride(arg0_1, (2, 2), (2, 1), 'input')
            buf0 = empty_strided_cpu((2, 2), (4, 1), torch.float32)
            assert_size_stride(arg1_1, (2, 2), (2, 1), 'input')
            buf1 = empty_strided_cpu((2, 2), (4, 1), torch.float64)
            cpp_fused_split_with_sizes_0(arg0_1, arg1_1, buf0, buf1)
            del arg0_1
            del arg1_1
            return (buf0, buf1, )
