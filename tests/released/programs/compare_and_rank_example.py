from memjudge import Judge

judge = Judge.from_pretrained("runs/dpo")
question = "Ada took the key. Ben took the map. What does Ada have?"
memories = ["Step 1: Ada has key\nStep 2: Ben has map", "Step 1: Ada has coin\nStep 2: Ben has map"]

result = judge.compare(question, *memories)
print(result.winner, result.probability, result.explanation)

ranking = judge.rank(question, memories)
print(ranking.best, ranking.order, ranking.scores)
