format: 2
title: '[inductor] a write to a slice of an input is lost when that input also feeds a grouped `Conv2d`'
target: inductor
kind: mutation
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - Conv2d
  - with:view
  - with:write
  - aten:convolution
status: open
origin: fuzzer
statements: 1
where: inputs[0]
eager: '[2, 3, 4, 5] from index [1, 0, 0, 0] (16 of 32 differ)'
compiled: '[1, 2, 3, 4] from index [1, 0, 0, 0] (16 of 32 differ)'
evidence: 'Distance from float64: eager 0, target 1.'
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
  - file: torch/_inductor/scheduler.py
    function: Scheduler.will_fusion_create_cycle.<locals>.found_path
    line: 9519
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_inductor/scheduler.py
    function: refresh_group_node_dependencies
    line: 4534
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_inductor/fx_passes/reinplace.py
    function: should_reinplace_scatter
    line: 399
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_inductor/dependencies.py
    function: StarDep.rename
    line: 420
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  - file: torch/_inductor/scheduler.py
    function: Scheduler._can_fuse_vertical_impl
    line: 11526
    evidence: Its rarest step here is taken by 0 of 12 passing neighbours.
    certainty: likely
  workaround:
    description: Set `torch._inductor.config.disabled_passes = 'reinplace_inplaceable_ops'`.
    settings:
      inductor.disabled_passes: reinplace_inplaceable_ops
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_add_slice_0 = async_compile.cpp_pybinding(['const float*', 'const float*', 'float*', 'float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           const float* in_ptr1,
                           float* out_ptr0,
                           float* out_ptr1)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            #pragma GCC ivdep
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
            {
                for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(4L); x1+=static_cast<int64_t>(16L))
                {
                    for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(4L); x2+=static_cast<int64_t>(16L))
                    {
                        {
                            if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(4L) && x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(4L)))
                            {
                                alignas(std::max(std::size_t(16), alignof(float))) float tmp1[16*16];
                                for (long x1_inner = 0; x1_inner < static_cast<int64_t>(4L); x1_inner++)
                                {
                                    auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr0 + static_cast<int64_t>(x2 + 4L*x1 + 4L*x1_inner + 16L*x0), static_cast<int64_t>(4L));
                                    tmp0.store(tmp1 + static_cast<int64_t>(4L*x1_inner), static_cast<int64_t>(4L));
                                }
                                transpose_mxn<float,static_cast<int64_t>(4L),static_cast<int64_t>(4L),false>(tmp1, static_cast<int64_t>(4L), out_ptr0 + static_cast<int64_t>(x1 + 4L*x2 + 16L*x0), static_cast<int64_t>(4L));
                            }
                        }
                    }
                }
            }
        }
        {
            #pragma GCC ivdep
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(4L); x0+=static_cast<int64_t>(1L))
            {
                for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(2L); x1+=static_cast<int64_t>(16L))
                {
                    for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(9L); x2+=static_cast<int64_t>(16L))
                    {
                        {
                            if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(2L) && x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(9L)))
                            {
                                alignas(std::max(std::size_t(16), alignof(float))) float tmp1[16*16];
                                for (long x1_inner = 0; x1_inner < static_cast<int64_t>(2L); x1_inner++)
                                {
                                    auto tmp0 = at::vec::Vectorized<float>::loadu(in_ptr1 + static_cast<int64_t>(x2 + 9L*x1 + 9L*x1_inner + 18L*x0), static_cast<int64_t>(9L));
                                    tmp0.store(tmp1 + static_cast<int64_t>(9L*x1_inner), static_cast<int64_t>(9L));
                                }
                                transpose_mxn<float,static_cast<int64_t>(2L),static_cast<int64_t>(9L),false>(tmp1, static_cast<int64_t>(9L), out_ptr1 + static_cast<int64_t>(x1 + 2L*x2 + 18L*x0), static_cast<int64_t>(2L));
                            }
                        }
                    }
                }
            }
        }
        {
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(16L); x0+=static_cast<int64_t>(16L))
            {
                {
                    if(C10_LIKELY(x0 >= static_cast<int64_t>(0) && x0 < static_cast<int64_t>(16L)))
                    {
                        auto tmp0 = at::vec::Vectorized<float>::loadu(out_ptr0 + static_cast<int64_t>(16L + x0), static_cast<int64_t>(16));
                        auto tmp1 = static_cast<float>(1.0);
                        auto tmp2 = at::vec::Vectorized<float>(tmp1);
                        auto tmp3 = tmp0 + tmp2;
                        tmp3.store(out_ptr0 + static_cast<int64_t>(16L + x0));
                    }
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
    cpp_fused_convolution_1 = async_compile.cpp_pybinding(['const float*', 'float*'], r'''
    #include <torch/csrc/inductor/cpp_prefix.h>
    extern "C"  void  kernel(const float* in_ptr0,
                           float* out_ptr0)
    {
        std::atomic<int> inductor_cpu_integer_div_error{0};
        inductor_cpu_integer_div_error_flag = &inductor_cpu_integer_div_error;
        {
            #pragma GCC ivdep
            for(int64_t x0=static_cast<int64_t>(0L); x0<static_cast<int64_t>(2L); x0+=static_cast<int64_t>(1L))
            {
                for(int64_t x1=static_cast<int64_t>(0L); x1<static_cast<int64_t>(4L); x1+=static_cast<int64_t>(16L))
                {
                    for(int64_t x2=static_cast<int64_t>(0L); x2<static_cast<int64_t>(4L); x2+=static_cast<int64_t>(16L))
                    {
                        {
                            if(C10_LIKELY(x1 >= static_cast<int64_t>(0L) && x1 < static_cast<int64_t>(4L) && x2 >= static_cast<int64_t>(0L) && x2 < static_cast<int64_t>(4L)))
                            {
                                alignas(std::max(std::size_t(16), alignof(float))) float tmp0[16*16];
                                transpose_mxn<float,static_cast<int64_t>(4L),static_cast<int64_t>(4L),false>(in_ptr0 + static_cast<int64_t>(x1 + 4L*x2 + 16L*x0), static_cast<int64_t>(4L), tmp0, static_cast<int64_t>(4L));
                                for (long x1_inner = 0; x1_inner < static_cast<int64_t>(4L); x1_inner++)
                                {
                                    auto tmp1 = at::vec::Vectorized<float>::loadu(tmp0 + static_cast<int64_t>(4L*x1_inner), static_cast<int64_t>(4L));
                                    tmp1.store(out_ptr0 + static_cast<int64_t>(x2 + 4L*x1 + 4L*x1_inner + 16L*x0), static_cast<int64_t>(4L));
                                }
    [...]
