# Objects of the program's own classes. `$instance` is one of `$K`, made inside the program or outside it.
attribute:
  - $a = $object.<[a||b||c]>
  - $object1.<[a||b||c||d]> = <[$item||$any]>
  - $object1.<[a||c]> += $int
  - |
    del $object1.<[a||b]>
    $a = hasattr($object1, 'a')
  - |
    $object1.d = $item
    <[del $object1.d||delattr($object1, 'd')]>
    $a = getattr($object1, 'd', None)
  - |
    del $object1.a
    $object1.a = $item
  - <[setattr||object.__setattr__]>($object1, $name, $item)
  - $a = getattr($object, $name<[||, $item||, None]>)
  - $a = hasattr($object, $name)
  - $a = <[dict(vars($object))||list($object.__dict__)||$name in $object.__dict__||$object.__dict__.get($name)]>
  - |
    <[$object1.__dict__[$name] = $item||vars($object1).update(a=$item)||$object1.__dict__.pop($name, None)||$object1.__dict__.setdefault($name, $item)]>
    $a = getattr($object1, 'a', None)
  - |
    Box.c = $item
    $a = Box(1, 2).c
  - $a = <[Box.c||type($object).__name__||$object.__class__ is Box||Box.__mro__[0].__name__||'c' in Box.__dict__||issubclass(Problem, $error)||Problem.__bases__]>
  - $a = Box($mutable1, <[$mutable1||$object||$item]>)
  - |
    $a = Box(1, 2)
    $a.b = $a
  - $a = weakref.ref($object1)().a
  - |
    $o = object()
    $a = {$key: $item}.get($key, $o) is $o
dataclass:
  - $a = dataclasses.replace($dataclass, <[a||b]>=$item)
  - $a = dataclasses.<[asdict||astuple]>($dataclass)
  - $a = [field.name for field in dataclasses.fields($dataclass)]
  - $a = $dataclass <[==||!=||<]> $dataclass
  - $a = repr(Record($int))
  - |
    $a = Record($item)
    $a.c.append($item)
    $b = Record($item).c
  - $a = dataclasses.is_dataclass($any)
method:
  - |
    class $K:
        def __init__(self):
            self.a = $item
        def step(self, x, $a):
            $body
            return self.a, $made
    ---
    $b = $instance.step(x, $any)
  - |
    class $K:
        scale = $int
        def step(self, k):
            return k * self.scale
    class $L($K):
        def step(self, k):
            return k - 5
    ---
    $a = $instance.step(<[x||$int]>)
    ---
    $K.step = lambda self, k: k + 7
    $K.scale = $int
    $instance.scale = $int => del $instance.scale
    $instance.step = lambda k: k + 7 => del $instance.step
    $instance.__class__ = $L
  - |
    class $J:
        scale = $int
        @classmethod
        def make(cls, k):
            return cls.__name__, cls.scale * k
        @staticmethod
        def plain(k, j=$int):
            return k - j
    class $K($J):
        scale = $int
        <[pass||make = classmethod(lambda cls, k: super($K, cls).make(k + 1))]>
    ---
    $a = <[$instance||$K||$J]>.<[make||make||plain]>($int)
    ---
    $J.plain = staticmethod(lambda k: k * 9)
    $K.scale = $int
  - |
    class $K:
        count = $int
        items = []
        def __init__(self):
            <[type(self).count += 1||self.count += 1||self.items.append(1)]>
    ---
    $a = $K().count, $K.count, len($K.items)
  - |
    class $K:
        def step(self, k):
            return k + $int
    ---
    $instance.step = <[lambda k: k * 5||types.MethodType(lambda self, k: k * 5, $instance)]>
    $a = $instance.step($int), $K.step($instance, $int)
inheritance:
  - |
    class $H:
        def __init__(self):
            self.log = ['H']
        def step(self, k):
            return k + $int
    class $I($H):
        def __init__(self):
            super().__init__()
            self.log.append('I')
        def step(self, k):
            return super().step(k) * 2
    class $J($H):
        def step(self, k):
            return <[super()||super($J, self)]>.step(k) - 7
    class $K(<[$I, $J||$J, $I]>):
        def step(self, k):
            return <[super()||super()||super($I, self)||super($J, self)]>.step(k * 3)
    ---
    $a = $instance.step(<[x||$int]>), $instance.log
    ---
    $H.step = lambda self, k: k
    $J.step = lambda self, k: k
  - |
    class $J:
        size = $int
        @property
        def area(self):
            return self.size * 2
    class $K($J):
        size = $int
        @property
        def area(self):
            return super().area + super().size
    ---
    $a = $instance.area, isinstance($instance, $J), issubclass($J, $K)
  - |
    class $K:
        def __new__(cls, *args):
            made = <[super().__new__(cls)||object.__new__(cls)]>
            made.a = len(args)
            return <[made||made||Box(0, 1)]>
        def __init__(self, *args):
            self.b = args
    ---
    $a = vars($K(<[*$item]>))
  - |
    class $K(<[list||dict||set||tuple||int||float||str||collections.deque||collections.OrderedDict||collections.UserDict||collections.UserList]>):
        def twice(self):
            return self, self
    ---
    $a = $K(<[||$ints||$dict||$small]>)
    $b = <[$a.twice()||len($a)||bool($a)||$a == $a||$a + $a||list($a)]>
  - |
    class $M(type):
        def <[__call__||__getitem__||__contains__||__instancecheck__||__getattr__]>(cls, k):
            return $int
    class $K(metaclass=$M):
        pass
    ---
    $a = <[$K(1)||$K[1]||1 in $K||isinstance(1, $K)||$K.z]>
  - |
    class $J(abc.ABC):
        @abc.abstractmethod
        def step(self): ...
    class $K($J, typing.Generic[typing.AnyStr]):
        def step(self):
            return $item
    ---
    $a = typing.cast(<[int||typing.List[int]||typing.Optional[int]||list[int]]>, $instance.step()), isinstance($instance, $J)
  - |
    class $K(collections.abc.MutableMapping):
        def __init__(self):
            self.data = $dict
        def __getitem__(self, key):
            return self.data[key]
        def __setitem__(self, key, value):
            self.data[key] = value
        def __delitem__(self, key):
            del self.data[key]
        def __iter__(self):
            return iter(self.data)
        def __len__(self):
            return len(self.data)
    ---
    $a = <[$instance.get($key, 5)||$instance.pop($key, 5)||dict($instance)||{**$instance}||list($instance.items())||$instance.setdefault($key, $item)||$key in $instance||$instance.update($dict)]>
property:
  - |
    class $K:
        def __init__(self):
            self._a = $int
        @property
        def a(self):
            return self._a + 1
        @a.setter
        def a(self, k):
            self._a = k * 2
        @a.deleter
        def a(self):
            self._a = -1
    ---
    <[$instance.a = $item||$instance.a += $int||del $instance.a||setattr($instance, 'a', $int)||vars($instance)['a'] = 8||pass]>
    $a = $instance.a
    ---
    $K.a = property(lambda self: 9)
  - |
    class $K:
        calls = 0
        @functools.cached_property
        def a(self):
            self.calls += 1
            return $item
    ---
    $a = $instance.a, $instance.a, $instance.calls
  - |
    class $D:
        def __get__(self, owner, kind=None):
            return owner is None, $int
        <[def __set__(self, owner, k): owner.b = k||pass]>
    class $K:
        a = $D()
    ---
    <[$instance.a = $item||vars($instance)['a'] = $item||pass]>
    $a = $instance.a, $K.a
  - |
    class $K:
        a = $int
        @property
        def b(self):
            raise AttributeError('b')
        def __getattr__(self, name):
            if name in ('b', 'c'):
                return name, $int
            raise AttributeError(name)
    ---
    $a = <[getattr($instance, $name, None)||hasattr($instance, $name)||$instance.c]>
    ---
    $instance.c = $int => del $instance.c
    $K.c = $int => del $K.c
  - |
    class $K:
        a = $int
        def __getattribute__(self, name):
            return $int if name == 'b' else <[super().__getattribute__(name)||object.__getattribute__(self, name)]>
    ---
    $a = $instance.a, $instance.b
  - |
    class $K:
        def __setattr__(self, name, k):
            <[super().__setattr__(name, (k,))||object.__setattr__(self, name + 'b', k)||self.__dict__[name] = [k]]>
        def __delattr__(self, name):
            self.gone = name
    ---
    $instance.a = $item
    <[del $instance.a||pass]>
    $a = dict(vars($instance))
special:
  - |
    class $K:
        def __<[add||radd||iadd]>__(self, k):
            return <['first', k||NotImplemented]>
        def __<[add||radd||sub||rsub]>__(self, k):
            return 'second', $int
    class $L($K):
        def __radd__(self, k):
            return 'child'
    ---
    $a = <[$instance||$instance||$int||x||$list]>
    <[$a += $instance||$a += $int||$a = $a + $instance||$a = $a + $L()||$a = $a - $instance||$a = $instance - $int||$a = sum([$instance])]>
  - |
    class $K:
        def __mul__(self, k):
            return 'left', $int
        def __rmul__(self, k):
            return 'right', $int
        def __imul__(self, k):
            return <['in place'||self||NotImplemented]>
        __or__ = __truediv__ = __floordiv__ = __mod__ = __pow__ = __matmul__ = __and__ = __xor__ = __lshift__ = __mul__
        __ror__ = __rtruediv__ = __rfloordiv__ = __rmod__ = __rpow__ = __rmatmul__ = __rand__ = __rxor__ = __rlshift__ = __rmul__
    ---
    $a = <[$instance||$instance||$int||$list]>
    $a <[*=||*=|| |=||&=||/=||= $a <[*|| | ||/||//||%||**||@||&||^||<<]>]> $instance
  - |
    class $K:
        def __init__(self, a=$int):
            self.a = a
        def __eq__(self, other):
            return self.a == other.a if isinstance(other, $K) else NotImplemented
        def __<[lt||gt||le]>__(self, other):
            return self.a < getattr(other, 'a', other)
        def __hash__(self):
            return self.a % 2
    ---
    $a = <[$instance <[==||!=||<||>||>=]> $K($int)||$int <[==||!=||<||>]> $instance||$instance in [$K($small), $K($small)]||{$K(1): 1, $K(2): 2}.get($instance)||max($instance, $K($int)).a||[k.a for k in sorted([$K($int), $instance, $K($int)])]||len({$instance, $K($small)})||[$K(1), $instance].index($instance)]>
  - |
    class $K:
        size = $small
        def __len__(self):
            return self.size
        <[def __bool__(self): return $bool||pass]>
    ---
    $a = <[bool($instance)||not $instance||len($instance)||1 if $instance else 2||($instance and 5) == 5||any([$instance])]>
  - |
    class $K:
        def __init__(self):
            self.items = $ints
        def __getitem__(self, k):
            return self.items[k]
        def __len__(self):
            return len(self.items)
        <[def __contains__(self, k): return k % 2||def __reversed__(self): return iter('ab')||def __iter__(self): yield from self.items[1:]||pass]>
    ---
    $a = <[list($instance)||list(reversed($instance))||$small in $instance||$small not in $instance||$instance[$int]||$instance[1:]||[*$instance]||sum($instance)||list(zip($instance, 'abc'))]>
  - |
    class $K:
        def __init__(self):
            self.log = []
        def __setitem__(self, key, k):
            self.log.append((key, k))
        def __getitem__(self, key):
            return 1
        def __delitem__(self, key):
            self.log.append(key)
    ---
    <[$instance[$key] = $item||$instance[1:2, ...] = $item||$instance[$key] += $int||del $instance[$key]]>
    $a = list($instance.log)
  - |
    class $K:
        left = $small
        def __iter__(self):
            return self
        def __next__(self):
            if self.left <= 0:
                raise StopIteration
            self.left -= 1
            return self.left
    ---
    $a = <[list($instance)||next($instance, 'ended')||[k for k in $instance]||list(zip($ints, $instance))||1 in $instance||list(map(abs, $instance))]>, $instance.left
  - |
    class $K:
        scale = $int
        def __call__(self, k, *rest, j=1):
            return k * self.scale + j, rest
    ---
    $a = $instance(<[x||$int]><[||, $item]><[||, j=$int]>)
    ---
    $K.__call__ = lambda self, *args, **kwargs: 7
  - |
    class $K:
        def __index__(self):
            return $small
        def __neg__(self):
            return $float
        __float__ = __abs__ = __pos__ = __invert__ = __round__ = __neg__
        <[def __int__(self): return 7||pass]>
        def __<[str||repr]>__(self):
            return $str
        def __format__(self, spec):
            return spec + '!'
    ---
    $a = <[$list[$instance]||int($instance)||float($instance)||abs($instance)||-$instance||+$instance||~$instance||round($instance)||list(range($instance))||str($instance)||f"{$instance:>3}"||f"{$instance!s}"]>
