from memjudge import Judge

result = Judge.from_pretrained("runs/dpo").compare(
    "Ada took the key. Ben took the map. What does Ada have?",
    "Step 1: Ada has key\nStep 2: Ada has key\nAnswer: key",
    "Step 1: Ada has key\nStep 2: Ben has map\nAnswer: key",
)
print(result.winner, result.probability, result.explanation)
