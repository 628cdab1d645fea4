format: 2
title: '[inductor] custom operators with an `ORDERED` effect are run in another order'
target: inductor
kind: mutation
severity: wrong-result
signature:
  target: inductor
  symptom: value
  needs:
  - custom_op
  - register_effect
  - aten:note
status: reported
upstream: https://github.com/pytorch/pytorch/pull/188301
origin: fuzzer
statements: 2
where: log[0][0]
eager: '1'
compiled: '3'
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
  2.6.0: cannot-run
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
cause:
  torch: 2.13.0
  suspects:
  - file: torch/_inductor/scheduler.py
    function: Scheduler.can_fuse_vertical
    line: 7745
    evidence: It is cured if `node1_op_names & self.name_to_fused_node[op_name].ancestors` (line 7745) is taken as True. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/scheduler.py
    function: refresh_group_node_dependencies
    line: 2580
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  - file: torch/_inductor/scheduler.py
    function: Scheduler.will_fusion_create_cycle
    line: 6496
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  - file: torch/_inductor/scheduler.py
    function: Scheduler.will_fusion_create_cycle.<locals>.found_path
    line: 6486
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  - file: torch/_inductor/scheduler.py
    function: Scheduler.can_fusion_increase_peak_memory.<locals>._find_single_user_inputs
    line: 6531
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  workaround:
    description: Move `a = x + 1` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.library.custom_op("case::note", mutates_args=())
      def note(s: torch.Tensor, label: int) -> torch.Tensor:
          log.append((label, s.clone(memory_format=torch.contiguous_format)))
          return s.sum()


      log = []
      note.register_fake(lambda s, label: s.sum())

      note.register_effect(torch.library.EffectType.ORDERED)


      @torch.compiler.disable
      def uncompiled(x):
          a = x + 1
          return a


      def program(x):
          a = uncompiled(x)
          b = note(a, 1)
          t1 = note(x, 3)
          t2 = a + t1
          return t2


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          return (x,)
  cure:
    knock_out: 'branch: torch/_inductor/scheduler.py:Scheduler.can_fuse_vertical: True for node1_op_names & self.name_to_fused_node[op_name].ancestors'
    spares:
    - torch/_library/utils.py:requires_set_python_module
  stage: the forward code that Inductor generates
  listing: |-
    cpp_fused_add_0 = async_compile.cpp_pybinding(['const float*', 'const float*', 'float*', 'float*'], r'''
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
                {
                    {
                        auto tmp0 = in_ptr0[static_cast<int64_t>(x0)];
                        auto tmp3 = in_ptr1[static_cast<int64_t>(0L)];
                        auto tmp1 = static_cast<float>(1.0);
                        auto tmp2 = float(tmp0 + tmp1);
                        auto tmp4 = float(tmp2 + tmp3);
                        out_ptr0[static_cast<int64_t>(x0)] = tmp2;
                        out_ptr1[static_cast<int64_t>(x0)] = tmp4;
                    }
                }
            }
        }
        inductor_cpu_integer_div_error_flag = nullptr;
        inductor_cpu_throw_if_integer_div_error(inductor_cpu_integer_div_error);
    }
    ''')
        def call(self, args):
            arg1_1, = args
            args.clear()
            assert_size_stride(arg1_1, (2, ), (1, ), 'input')
            buf3 = torch.ops.case.note.default(arg1_1, 3)
            buf4 = buf3
            assert_size_stride(buf4, (), (), 'torch.ops.with_effects')
            del buf3
            buf0 = empty_strided_cpu((2, ), (1, ), torch.float32)
            buf5 = empty_strided_cpu((2, ), (1, ), torch.float32)
            cpp_fused_add_0(arg1_1, buf4, buf0, buf5)
            del arg1_1
            del buf4
            buf1 = torch.ops.case.note.default(buf0, 1)
            del buf0
            buf2 = buf1
            assert_size_stride(buf2, (), (), 'torch.ops.with_effects')
            assert_alignment(buf2, 16, 'torch.ops.with_effects')
            return (buf5, )
