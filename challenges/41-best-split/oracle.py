from sklearn.tree import DecisionTreeClassifier


def best_split(x, y):
    tree = DecisionTreeClassifier(max_depth=1, random_state=0).fit(x, y).tree_
    return int(tree.feature[0]), float(tree.threshold[0])
