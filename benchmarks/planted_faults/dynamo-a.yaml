# Model-written faults in Dynamo, for torch 2.13.0. `benchmarks/planted/faults.py` explains the keys.
format: 1
faults:
- name: reverse_sort_unstable
  kind: containers
  description: A sort with reverse=True also reverses the items whose keys are equal
  file: _dynamo/variables/lists.py
  function: ListVariable.call_method
  anchor: -i
  edit: i
  witness: |
    def program(x):
        pairs = [(0, 2), (0, 3)]
        pairs.sort(key=lambda pair: pair[0], reverse=True)
        return x * pairs[0][1]

- name: setdefault_replaces_none
  kind: containers
  description: dict.setdefault takes a stored None for a missing key
  file: _dynamo/variables/dicts.py
  function: ConstDictVariable.call_method
  branch: "'setdefault'"
  anchor: value is not None
  when: value is not None and value.is_realized() and value.is_constant_none()
  edit: 'False'
  witness: |
    def program(x):
        table = {"a": None}
        return x + 1, table.setdefault("a", 2)

- name: issubset_is_strict
  kind: containers
  description: set.issubset is false for equal sets
  file: _dynamo/variables/sets.py
  function: SetVariable.call_method
  anchor: operator.le
  when: name == 'issubset'
  edit: operator.lt
  witness: |
    def program(x):
        return x + 1 if {1, 2}.issubset({2, 1}) else x - 1

- name: accumulate_swaps_operands
  kind: builtins
  description: itertools.accumulate passes the element before the running total
  file: _dynamo/polyfills/itertools.py
  function: accumulate
  anchor: func(total, element)
  edit: func(element, total)
  witness: |
    import itertools
    def program(x):
        return list(itertools.accumulate([x, x * 3], lambda a, b: a - b))

- name: strict_zip_allows_longer
  kind: builtins
  description: zip(strict=True) does not raise when a later iterable is longer
  file: _dynamo/variables/iter.py
  function: ZipVariable.tp_iternext_impl
  anchor: is_iterator_exhausted(...)
  edit: 'True'
  witness: |
    def program(x):
        try:
            for a, b in zip([1], [2, 3], strict=True):
                x = x + a * b
        except ValueError:
            return -x
        return x

- name: format_ignores_repr
  kind: builtins
  description: The !r conversion of an f-string acts as !s
  file: _dynamo/symbolic_convert.py
  function: InstructionTranslatorBase._convert_value
  anchor: repr
  edit: str
  witness: |
    def program(x):
        word = "a"
        return x + 1, f"{word!r}"

- name: partial_keywords_win
  kind: calls
  description: The keywords of a functools.partial override those of the call
  file: _dynamo/variables/functions.py
  function: FunctoolsPartialVariable.call_function
  anchor: '{**self.keywords, ...}'
  when: kwargs and self.keywords
  edit: '{**kwargs, **self.keywords}'
  witness: |
    import functools
    def scale(x, by): return x * by
    def program(x):
        return functools.partial(scale, by=2)(x, by=3)

- name: keyword_binds_positional_only
  kind: calls
  description: A keyword meant for **kwargs binds a positional-only parameter of the same name
  file: _dynamo/variables/functions.py
  function: bind_args_cached
  anchor: name not in spec.posonly_names
  when: name in spec.posonly_names
  edit: 'True'
  witness: |
    def scale(x, by=2, /, **rest): return x * by
    def program(x):
        return scale(x, by=3)

- name: except_tuple_first_only
  kind: control
  description: An except clause with a tuple catches only its first class
  file: _dynamo/symbolic_convert.py
  function: InstructionTranslatorBase.check_if_exc_matches
  anchor: expected_exc_types.items
  when: "'polyfills' not in self.f_code.co_filename"
  edit: expected_exc_types.items[:1]
  witness: |
    def program(x):
        try:
            try:
                raise KeyError("a")
            except (ValueError, KeyError):
                return x + 1
        except LookupError:
            return x + 2

- name: close_skips_finally
  kind: control
  description: Closing a suspended generator does not run its finally block
  file: _dynamo/variables/functions.py
  function: LocalGeneratorObjectVariable.call_method
  branch: "'close'"
  anchor: self._is_generator_just_started()
  edit: 'True'
  witness: |
    def steps(log):
        try:
            yield 1
        finally:
            log.append(2)
    def program(x):
        log = []
        source = steps(log)
        next(source)
        source.close()
        return x + len(log)

- name: exit_gets_base_class
  kind: control
  description: __exit__ is given the base class of the exception's class
  file: _dynamo/symbolic_convert.py
  function: InstructionTranslatorBase.WITH_EXCEPT_START
  branch: (3, 11)
  anchor: val.exc_type
  edit: val.exc_type.__base__
  witness: |
    class Quiet:
        def __enter__(self): return self
        def __exit__(self, kind, error, trace):
            self.saw_key = kind is KeyError
            return True
    def program(x):
        with Quiet() as quiet:
            raise KeyError("a")
        return x + 1 if quiet.saw_key else x + 2

- name: subclass_reflection_not_first
  kind: classes
  description: A subclass's reflected operator does not go before its base's operator
  file: _dynamo/variables/user_defined.py
  function: UserDefinedObjectVariable.SLOT1BIN
  anchor: method_is_overloaded
  edit: 'False'
  witness: |
    class Base:
        def __add__(self, other): return 2
    class Derived(Base):
        def __radd__(self, other): return 3
    def program(x):
        return x * (Base() + Derived())

- name: deleted_attribute_still_read
  kind: classes
  description: After del, an attribute of an outside object still reads as its old value
  file: _dynamo/variables/user_defined.py
  function: UserDefinedObjectVariable.generic_getattr
  branch: INSTANCE_DICT
  anchor: skip_instance_dict = True
  edit: pass
  witness: |
    class Box:
        scale = 2
    def program(x, box):
        del box.scale
        return x * box.scale
    def drive(run, inputs):
        box = Box()
        box.scale = 3
        return run(*inputs, box)

- name: reverse_not_replayed
  kind: side-effects
  description: list.reverse is not replayed on an outside list
  file: _dynamo/variables/lists.py
  function: CommonListMethodsVariable.call_method
  branch: "'reverse'"
  anchor: tx...mutation(self)
  when: self.source
  edit: None
  witness: |
    def program(x, items):
        items.reverse()
        return x + 1
    def drive(run, inputs):
        items = [1, 2]
        return run(*inputs, items), items

- name: popleft_not_replayed
  kind: side-effects
  description: deque.popleft is not replayed on an outside deque
  file: _dynamo/variables/lists.py
  function: DequeVariable.call_method
  branch: "'popleft'"
  anchor: tx...mutation(self)
  when: self.source
  edit: None
  witness: |
    import collections
    def program(x, queue):
        return x + queue.popleft()
    def drive(run, inputs):
        queue = collections.deque([1, 2])
        return run(*inputs, queue), list(queue)

- name: global_reset_not_replayed
  kind: side-effects
  description: Setting a global to None is not replayed
  file: _dynamo/side_effects.py
  function: SideEffects.codegen_update_mutated
  anchor: self.store_attr_mutations.get(var, {})
  when: isinstance(var, variables.NewGlobalVariable)
  edit: '{n: v for n, v in self.store_attr_mutations[var].items() if not v.is_constant_none()}'
  witness: |
    pending = 1
    def program(x):
        global pending
        pending = None
        return x + 1
    def drive(run, inputs):
        return run(*inputs), pending

- name: rebuilt_iterator_repeats
  kind: graph-breaks
  description: After a graph break, a list iterator gives its last item again
  file: _dynamo/variables/lists.py
  function: ListIteratorVariable.reconstruct
  anchor: self.index
  when: self.index
  edit: self.index - 1
  witness: |
    def program(x):
        items = iter([2, 3])
        x = x * next(items)
        torch._dynamo.graph_break()
        return x + next(items)

- name: rebuilt_partial_loses_keywords
  kind: graph-breaks
  description: After a graph break, a functools.partial has lost its keywords
  file: _dynamo/variables/functions.py
  function: FunctoolsPartialVariable.reconstruct
  anchor: not self.keywords
  when: self.keywords
  edit: 'True'
  witness: |
    import functools
    def scale(x, by=1): return x * by
    def program(x):
        triple = functools.partial(scale, by=3)
        x = x + 1
        torch._dynamo.graph_break()
        return triple(x)

- name: dict_order_unguarded
  kind: guards
  description: Iterating over a dict does not guard the order of its keys
  file: _dynamo/variables/dicts.py
  function: ConstDictVariable.tp_iter_impl
  anchor: tx...add(self.source)
  edit: None
  witness: |
    def program(x, table):
        for key in table:
            x = x * 2 + table[key]
        return x
    def drive(run, inputs):
        return run(*inputs, {"a": 1, "b": 2}), run(*inputs, {"b": 2, "a": 1})

- name: empty_list_unguarded
  kind: guards
  description: The length of an empty list is not guarded
  file: _dynamo/guards.py
  function: GuardBuilder.SEQUENCE_LENGTH
  anchor: self...add_length_check_guard(...)
  when: type(value) is list and not value
  edit: None
  witness: |
    def program(x, items):
        return x + len(items)
    def drive(run, inputs):
        return run(*inputs, []), run(*inputs, [1])

- name: sequence_type_unguarded
  kind: guards
  description: A tuple passes the guards of a list of the same length
  file: _dynamo/guards.py
  function: GuardBuilder.SEQUENCE_LENGTH
  anchor: self.TYPE_MATCH(guard)
  when: type(value) is list
  edit: None
  witness: |
    def program(x, items):
        return x + 1 if isinstance(items, list) else x + 2
    def drive(run, inputs):
        return run(*inputs, [1]), run(*inputs, (1,))

- name: string_guarded_by_type
  kind: guards
  description: A string argument is guarded by its type, not its value
  file: _dynamo/guards.py
  function: GuardBuilder.CONSTANT_MATCH
  anchor: self.EQUALS_MATCH(guard)
  when: type(val) is str and isinstance(guard.originating_source, LocalSource)
  edit: self.TYPE_MATCH(guard)
  witness: |
    def program(x, mode):
        return x + 1 if mode == "add" else x - 1
    def drive(run, inputs):
        return run(*inputs, "add"), run(*inputs, "sub")

- name: none_attribute_unguarded
  kind: guards
  description: That an attribute is None is not guarded
  file: _dynamo/guards.py
  function: GuardBuilder.CONSTANT_MATCH
  anchor: self.NONE_MATCH(guard)
  when: type(guard.originating_source) is AttrSource
  edit: None
  witness: |
    class Box:
        pass
    def program(x, box):
        return x + 1 if box.bias is None else x + box.bias
    def drive(run, inputs):
        box = Box()
        box.bias = None
        first = run(*inputs, box)
        box.bias = 3
        return first, run(*inputs, box)

- name: hasattr_unguarded
  kind: guards
  description: hasattr on a user object installs no guard
  file: _dynamo/variables/user_defined.py
  function: UserDefinedObjectVariable.call_obj_hasattr
  anchor: install_guard(...)
  edit: None
  witness: |
    class Box:
        pass
    def program(x, box):
        return x + 1 if hasattr(box, "flag") else x + 2
    def drive(run, inputs):
        box = Box()
        first = run(*inputs, box)
        box.flag = True
        return first, run(*inputs, box)

- name: function_argument_unguarded
  kind: guards
  description: The code of a function that is passed as an argument is not guarded
  file: _dynamo/guards.py
  function: GuardBuilder.CLOSURE_MATCH
  anchor: self._guard_on_attribute(...)
  when: isinstance(guard.originating_source, LocalSource)
  edit: self.TYPE_MATCH(guard)
  witness: |
    def program(x, step):
        return step(x)
    def drive(run, inputs):
        return run(*inputs, lambda x: x + 1), run(*inputs, lambda x: x * 5)

- name: keyword_default_unguarded
  kind: guards
  description: A constant default of a keyword-only parameter is not guarded
  file: _dynamo/variables/functions.py
  function: bind_args_cached
  anchor: DefaultsSource(..., is_kw=True)
  when: ConstantVariable.is_literal(spec.kwdefaults[name])
  edit: None
  witness: |
    def scale(x, *, by=2): return x * by
    def program(x):
        return scale(x)
    def drive(run, inputs):
        scale.__kwdefaults__["by"] = 2
        first = run(*inputs)
        scale.__kwdefaults__["by"] = 3
        return first, run(*inputs)

- name: training_flag_unguarded
  kind: guards
  description: A module's training flag is not guarded
  file: _dynamo/guards.py
  function: GuardBuilder.CONSTANT_MATCH
  anchor: self.BOOL_MATCH(guard)
  when: guard.name.endswith('.training')
  edit: self.TYPE_MATCH(guard)
  witness: |
    class Net(torch.nn.Module):
        def forward(self, x): return x + 1 if self.training else x + 2
    def program(x, net):
        return net(x)
    def drive(run, inputs):
        net = Net()
        first = run(*inputs, net)
        net.eval()
        return first, run(*inputs, net)

- name: same_object_unguarded
  kind: guards
  description: That two arguments are the same list, dict or object is not guarded
  file: _dynamo/variables/builder.py
  function: VariableBuilder._call_impl
  anchor: self.install_guards(dup_guard)
  when: not isinstance(value, torch.Tensor)
  edit: None
  witness: |
    def program(x, a, b):
        return x * a[0] + b[0]
    def drive(run, inputs):
        shared = [2]
        return run(*inputs, shared, shared), run(*inputs, [2], [3])

- name: remainder_of_size_unguarded
  kind: guards
  description: Shape guards are dropped when one of them takes a remainder
  file: _dynamo/guards.py
  function: GuardBuilder.SHAPE_ENV
  anchor: self.add_python_lambda_leaf_guard_to_root(...)
  when: any('%' in part for part in python_code_parts.exprs)
  edit: None
  witness: |
    SETTINGS = {"dynamic": True}
    def program(x):
        return x + 1 if x.shape[0] % 2 else x + 2
    def drive(run, inputs):
        return run(torch.ones(3)), run(torch.ones(4))
