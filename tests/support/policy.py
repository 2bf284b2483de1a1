"""What a scripted policy needs to pass through a real trainer."""

import json

from tokenizers import Tokenizer, decoders, models, pre_tokenizers
from transformers import PreTrainedTokenizerFast
from trl.chat_template_utils import qwen2_5_chat_template


def byte_tokenizer():
    vocabulary = {symbol: number for number, symbol in enumerate(sorted(pre_tokenizers.ByteLevel.alphabet()))}
    tokenizer = Tokenizer(models.BPE(vocabulary, []))
    tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.ByteLevel(add_prefix_space=False), decoders.ByteLevel()
    return PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, eos_token="<|im_end|>", pad_token="<pad>", chat_template=qwen2_5_chat_template
    )


def next_turn(conversation, questions):
    """Ask the first of the questions that has had no reply yet, or else finish."""
    remaining = questions[conversation.count("<tool_response>") :]
    if not remaining:
        return "Done.<|im_end|>"
    call = {"name": "ask_human", "arguments": {"question": remaining[0]}}
    return f"<tool_call>\n{json.dumps(call)}\n</tool_call><|im_end|>"
