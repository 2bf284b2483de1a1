"""Train a model to ask, with TRL's GRPO on the example tasks. The defaults are small enough for a CPU.

python examples/grpo.py [--model NAME] [--steps N] [--rollouts N]
"""

import argparse

from datasets import Dataset
from transformers import AutoTokenizer
from trl import GRPOConfig, GRPOTrainer
from trl.chat_template_utils import qwen2_5_chat_template, supports_tool_calling

from humansim.service.adapters.trl import AskHumanEnvironment
from humansim.simulator import Simulator

# A tiny model calls no tool until it has seen one called, and rollouts that all earn 0 teach it nothing.
DEMONSTRATIONS = {
    "Retry failed uploads a few times.": "How many times should a failed upload be retried?",
    "Send a reminder before the trial ends.": "How many days before the end should the reminder go out?",
    "Sort the results sensibly.": "Which field should the results be sorted by?",
}


def prompt(statement: str) -> list[dict]:
    messages: list[dict] = [{"role": "system", "content": "Ask about what the task leaves open."}]
    for request, question in DEMONSTRATIONS.items():
        call = {"type": "function", "function": {"name": "ask_human", "arguments": {"question": question}}}
        messages += [{"role": "user", "content": request}, {"role": "assistant", "content": "", "tool_calls": [call]}]
    return [*messages, {"role": "user", "content": statement}]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--steps", type=int, default=3)
    parser.add_argument("--rollouts", type=int, default=4, help="rollouts of one task in a step")
    options = parser.parse_args()

    tokenizer = AutoTokenizer.from_pretrained(options.model)
    if not supports_tool_calling(tokenizer):
        tokenizer.chat_template = qwen2_5_chat_template  # SmolLM2 has the same turn markers, but no tools

    with Simulator() as human:
        rows = [{"task_id": task.id, "prompt": prompt(task.statement)} for task in human.tasks]
        config = GRPOConfig(
            output_dir="grpo-output",
            max_steps=options.steps,
            num_generations=options.rollouts,
            per_device_train_batch_size=options.rollouts,
            max_completion_length=128,
            max_tool_calling_iterations=3,
            learning_rate=1e-5,
            logging_steps=1,
            bf16=False,
        )
        GRPOTrainer(
            model=options.model,
            processing_class=tokenizer,
            args=config,
            train_dataset=Dataset.from_list(rows),
            environment_factory=lambda: AskHumanEnvironment(human),
        ).train()
        [score] = human.scores()
        print(f"{score.n_episodes} rollouts asked {score.n_questions} questions. Ask-F1: {score.ask_f1:.3f}")


if __name__ == "__main__":
    main()
