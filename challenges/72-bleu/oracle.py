from nltk.translate.bleu_score import sentence_bleu


def bleu(candidate, references, max_n=4):
    return float(sentence_bleu(references, candidate, weights=[1 / max_n] * max_n))
