"""The package beside threads, signals, forks and pickles."""

import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
import tracemalloc
from contextlib import suppress

import numpy as np
import pytest

import cardtable
from support import deal, no_collections

SLOW_SPOT = ["random"] * 6
HANDS = np.tile(deal(1000, 7), (1500, 1))


def endless_ranking(threads):
    """A billion rows that are all views of one."""
    rows = 1 << 30
    return cardtable.rank(np.broadcast_to(HANDS[0], (rows, 7)), threads=threads)


def expect_ctrl_c(run, after):
    """The call is repeated until the signal is sent, and once more, so none can outrun it."""
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    is_ready, sent = threading.Lock(), []
    is_ready.acquire()

    def press():
        is_ready.acquire()
        time.sleep(after)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        sent.append(True)

    presser = threading.Thread(target=press)
    presser.start()
    with no_collections():
        try:
            is_ready.release()
            while not sent:
                run()
            run()
        except KeyboardInterrupt:
            return
        finally:
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            presser.join()
            signal.signal(signal.SIGINT, previous)
    pytest.fail("the call ended with no KeyboardInterrupt")


def results():
    return [
        cardtable.describe("As Ks Qs Js Ts"),
        cardtable.nuts("As Ks Qs"),
        cardtable.showdown("AsKsQs | 2c2d | 3c3d"),
        cardtable.showdown(["AsKsQs | 2c2d | 3c3d"]),
        cardtable.showdown(np.arange(4).reshape(1, 2, 2), board="As Ks Qs"),
        cardtable.equity(
            [["AA", cardtable.Range("KK")], ["AA", "QQ"]], board="2c3d4h", as_arrays=True
        ),
        cardtable.Range("TT+"),
        cardtable.Indexer(2, 3, game="shortdeck"),
        cardtable.equity("AA", "KK", board="2c3d4h", by_hand=True),
        cardtable.equity("AA", "KK", samples=100, seed=1),
        cardtable.blackjack(10**4, seed=1, count="hi-lo"),
        cardtable.blackjack_deal("T68A4"),
        cardtable.nowin("Q649T"),
        cardtable.nowin_odds(100, seed=1),
    ]


def test_results_pickle_and_print():
    for result in results():
        assert pickle.loads(pickle.dumps(result)) == result
        assert repr(result).startswith(type(result).__name__)
        assert 0 < len(str(result)) <= 600
    assert pickle.loads(pickle.dumps(cardtable.rank)) is cardtable.rank


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize(
    "run",
    [
        lambda threads: cardtable.blackjack(1e15, threads=threads),
        lambda threads: cardtable.nowin_odds(1e15, threads=threads),
        lambda threads: cardtable.equity(SLOW_SPOT, samples=1e14, threads=threads),
        lambda threads: cardtable.equity([SLOW_SPOT] * 9, samples=1e14, threads=threads),
        lambda threads: cardtable.equity(
            [SLOW_SPOT] * 9, samples=1e14, threads=threads, as_arrays=True, keep_going=True
        ),
        lambda threads: cardtable.equity(
            ["random"] * 3, exact=True, board="As7h2d", threads=threads
        ),
        endless_ranking,
        lambda threads: cardtable.strength("flop", against=["random"] * 16, threads=threads),
    ],
    ids=["blackjack", "nowin", "sampled", "many spots", "arrays", "exact", "rank", "strength"],
)
def test_ctrl_c_from_a_thread_that_needs_the_gil(run, threads):
    expect_ctrl_c(lambda: run(threads), after=0.1)


def test_no_ctrl_c_is_lost_among_short_threaded_calls():
    """These fall while threads start and end, too."""
    for step in range(100):
        expect_ctrl_c(lambda: cardtable.rank(HANDS[:40_000, :6], threads=2), after=step / 20_000)


def test_no_ctrl_c_is_lost_in_the_code_of_an_argument():
    class Cards:
        def __iter__(self):
            return iter(range(5))

        def __getattr__(self, name):
            asked.append(name)
            raise KeyboardInterrupt if name == "items" else AttributeError

    asked = []
    with suppress(KeyboardInterrupt):
        cardtable.rank([Cards()])
        assert "items" not in asked


def test_a_threaded_call_runs_no_python_but_its_own_on_the_calling_thread():
    """Python ignores an interrupt in a weakref callback or a finaliser."""
    files = set()
    with no_collections():
        sys.setprofile(lambda frame, *_: files.add(os.path.basename(frame.f_code.co_filename)))
        cardtable.rank(HANDS[:, :5], threads=2)
        cardtable.equity(["AA"] * 64, ["KK"] * 64, threads=2)
        cardtable.Indexer(2, 5).index(HANDS, threads=2)
        sys.setprofile(None)
    assert "_chunks.py" in files
    assert not files & {"weakref.py", "_weakrefset.py", "threading.py"}


def test_a_bad_row_ends_the_endless_rows_after_it():
    spots = [["AA", "KK", "random"], ["AA", "XX"], SLOW_SPOT, SLOW_SPOT]
    with pytest.raises(ValueError, match=r"^row 0: "):
        cardtable.equity(spots[1:], samples=1e14, threads=3)
    with pytest.raises(ValueError, match=r"^row 1: "):
        cardtable.equity([*spots[:2], ["YY", "AA"]], samples=1e7, threads=3)


def test_ranking_lets_other_threads_run():
    """With no forced switches, another thread can count only while the GIL is released."""
    ticks, done = [], threading.Event()

    def count():
        while not done.is_set():
            ticks.append(time.sleep(0.0001))

    out, interval = np.zeros(len(HANDS), np.uint16), sys.getswitchinterval()
    thread = threading.Thread(target=count)
    sys.setswitchinterval(1000)
    thread.start()
    before = len(ticks)
    for _ in range(10_000):
        cardtable.rank(HANDS, out=out, threads=1)
        if len(ticks) > before:
            break
    after = len(ticks)
    done.set()
    sys.setswitchinterval(interval)
    thread.join()
    assert after > before


def test_calls_leak_no_objects():
    def work():
        results()
        for hands in ("As Kx", [51, 47, 43, 39, 3.5], ["AsKsQsJsTs", None], HANDS[:2, :3]):
            with suppress(ValueError):
                cardtable.rank(hands)

    def growth(repeats):
        gc.collect()
        before = tracemalloc.get_traced_memory()[0]
        for _ in range(repeats):
            work()
        gc.collect()
        return tracemalloc.get_traced_memory()[0] - before

    # A leak shows in every stretch, and a cache that fills only in some.
    tracemalloc.start()
    has_steady_stretch = any(growth(20) < 20 * 16 for _ in range(50))
    tracemalloc.stop()
    assert has_steady_stretch


def python(code, **environment):
    command = [sys.executable, "-c", code]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


def test_the_kernel_can_be_forced():
    code = "import cardtable; print(cardtable.kernel(), cardtable.rank('AsKsQsJsTs'))"
    assert python(code, CARDTABLE_KERNEL="scalar").stdout == "scalar 1\n"
    assert "RuntimeError: CARDTABLE_KERNEL" in python(code, CARDTABLE_KERNEL="none").stderr


def test_optional_packages_are_not_imported():
    code = "import cardtable, sys; cardtable.rank(['AsKsQsJsTs']); print(*sys.modules)"
    modules = set(python(code).stdout.split())
    assert modules & {"cardtable", "pandas", "polars", "pyarrow", "dask"} == {"cardtable"}


def test_threads_work_after_the_main_thread_ends():
    code = """if True:
        import threading
        import cardtable

        def late():
            threading.main_thread().join()
            print(cardtable.rank(["AsKsQsJsTs"] * 100_000, threads=2).sum())

        threading.Thread(target=late).start()
    """
    assert python(code).stdout == "100000\n"


def test_threads_work_after_a_fork():
    """It has a process of its own, since the threads of other libraries do not survive a fork."""
    code = """if True:
        import os
        import cardtable

        def work():
            return (
                cardtable.rank(cardtable.deal(10**6, 7, seed=1)[:, :6], threads=2).tobytes(),
                cardtable.equity(["random"] * 6, samples=1e6, seed=1, threads=2),
                cardtable.blackjack(1e7, seed=1, threads=2),
            )

        expected = work()
        if os.fork():
            os.wait()
        print(work() == expected)
    """
    assert python(code).stdout == "True\nTrue\n"
