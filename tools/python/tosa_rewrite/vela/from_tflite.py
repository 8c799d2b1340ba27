"""Our result for a .tflite."""

from functools import partial

from ..npu import graph
from .assembly import FileAssembly, RawAssembly
from .job import Job
from .compiler import Compiled
from .errors import Unfit
from .judging import Judge, Verdict
from .planning import Assembly, Planner
from .search import Search
from .tflite_judge import TfliteJudge


def compile_piece(job: Job, model: bytes) -> bytes:
    return job.compile(model, ".tflite",
                       job.flags.changed("output-format", "tflite")).model


def judge_of(job: Job, contents: bytes) -> Judge:
    return TfliteJudge(contents, partial(compile_piece, job), job.own.model,
                       job.settings.test_inputs)


def require_plain(model: graph.Model) -> None:
    main = model.subgraphs[0]
    if len(model.subgraphs) > 1:
        raise Unfit("the model has several subgraphs")
    if any(tensor.isVariable for tensor in main.tensors):
        raise Unfit("the model has variables")
    if any(graph.is_npu_op(model, op) for op in main.operators):
        raise Unfit("the model is compiled already")


def improve(job: Job, contents: bytes, judge: Judge) -> Compiled:
    model = graph.load(contents)
    require_plain(model)
    assembly: Assembly = (RawAssembly(job, model) if job.flags.is_raw else
                          FileAssembly(job, model))
    plan, tosa = Planner(job, assembly).choose()
    body = TfliteJudge(plan.body.to_tflite(), partial(compile_piece, job))

    def judge_both(whole: Compiled, bare: Compiled) -> Verdict:
        """Vela's ops around the body, such as a softmax, can hide an error."""
        verdict = judge.judge(whole.model)
        if verdict.kind == "right" and (plan.head or plan.tail):
            return body.judge(bare.model)
        return verdict

    return Search(job, tosa, partial(assembly.assemble, plan),
                  judge_both).winner()
