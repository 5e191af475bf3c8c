package org.kibitz.training.study.positional;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import libsvm.svm;
import org.tribuo.Model;
import org.tribuo.MutableDataset;
import org.tribuo.Trainer;
import org.tribuo.classification.Label;
import org.tribuo.classification.LabelFactory;
import org.tribuo.classification.dtree.CARTClassificationTrainer;
import org.tribuo.classification.dtree.impurity.GiniIndex;
import org.tribuo.classification.ensemble.VotingCombiner;
import org.tribuo.classification.libsvm.LibSVMClassificationTrainer;
import org.tribuo.classification.libsvm.SVMClassificationType;
import org.tribuo.classification.mnb.MultinomialNaiveBayesTrainer;
import org.tribuo.classification.sgd.linear.LinearSGDTrainer;
import org.tribuo.classification.sgd.objectives.LogMulticlass;
import org.tribuo.common.libsvm.KernelType;
import org.tribuo.common.libsvm.SVMParameters;
import org.tribuo.common.tree.RandomForestTrainer;
import org.tribuo.impl.ArrayExample;
import org.tribuo.math.optimisers.AdaGrad;
import org.tribuo.provenance.SimpleDataSourceProvenance;

/** The paper's five learners, with its accuracies on training and test positions at a score of exactly 0. */
enum Learner {
    FOREST("random forest", 62.91, 63.06),
    LOGISTIC("logistic regression", 56.99, 55.45),
    SVM("RBF SVM", 56.19, 55.59),
    LDA("LDA", 57.97, 57.26),
    BAYES("naive Bayes", 54.88, 53.88);

    static final int TREES = 31;
    /** An SVM's cost grows with the square of its examples. */
    static final int SVM_EXAMPLES = 3000;

    private static final int DEPTH = 14;
    private static final Label WHITE = new Label("white");
    private static final Label BLACK = new Label("black");
    /** Held because the logging system forgets the level of a logger that nobody refers to. */
    private static final Logger LOG = Logger.getLogger("org.tribuo");

    static {
        LOG.setLevel(java.util.logging.Level.WARNING);
        svm.svm_set_print_string_function(line -> {});
    }

    final String label;
    final double papersTraining;
    final double papersTest;

    Learner(String label, double papersTraining, double papersTest) {
        this.label = label;
        this.papersTraining = papersTraining;
        this.papersTest = papersTest;
    }

    /** The part of a shuffled list that this learner fits. */
    <T> List<T> share(List<T> examples) {
        return this == SVM ? examples.subList(0, Math.min(examples.size(), SVM_EXAMPLES)) : examples;
    }

    /** Gives a test of whether White wins, from rows of counts and who won each. */
    Predicate<double[]> fit(List<double[]> rows, List<Boolean> whiteWon, long seed) {
        if (!whiteWon.contains(true) || !whiteWon.contains(false)) {
            throw new IllegalArgumentException(
                    "There are too few level positions: the study needs wins for both sides.");
        }
        return switch (this) {
            case FOREST -> tribuo(forest(seed), row -> row, rows, whiteWon);
            case LOGISTIC ->
                tribuo(
                        new LinearSGDTrainer(new LogMulticlass(), new AdaGrad(0.05, 0.1), 5, seed),
                        standardiser(rows),
                        rows,
                        whiteWon);
            case SVM -> tribuo(machine(rows.get(0).length), standardiser(rows), rows, whiteWon);
            case LDA -> new Discriminant(rows, whiteWon);
            case BAYES -> tribuo(new MultinomialNaiveBayesTrainer(), row -> row, rows, whiteWon);
        };
    }

    private static Trainer<Label> forest(long seed) {
        CARTClassificationTrainer tree =
                new CARTClassificationTrainer(DEPTH, 5, 0, 0.25f, false, new GiniIndex(), seed);
        return new RandomForestTrainer<>(tree, new VotingCombiner(), TREES, seed);
    }

    private static Trainer<Label> machine(int width) {
        SVMParameters<Label> parameters =
                new SVMParameters<>(new SVMClassificationType(SVMClassificationType.SVMMode.C_SVC), KernelType.RBF);
        parameters.setCost(1);
        parameters.setGamma(1.0 / width);
        return new LibSVMClassificationTrainer(parameters);
    }

    private static Predicate<double[]> tribuo(
            Trainer<Label> trainer, UnaryOperator<double[]> scale, List<double[]> rows, List<Boolean> whiteWon) {
        String[] names = IntStream.range(0, rows.get(0).length)
                .mapToObj(column -> "x" + (100 + column))
                .toArray(String[]::new);
        LabelFactory labels = new LabelFactory();
        MutableDataset<Label> data = new MutableDataset<>(new SimpleDataSourceProvenance("level", labels), labels);
        for (int i = 0; i < rows.size(); i++) {
            data.add(new ArrayExample<>(whiteWon.get(i) ? WHITE : BLACK, names, scale.apply(rows.get(i))));
        }
        Model<Label> model = trainer.train(data);
        return row -> model.predict(new ArrayExample<>(LabelFactory.UNKNOWN_LABEL, names, scale.apply(row)))
                .getOutput()
                .getLabel()
                .equals(WHITE.getLabel());
    }

    private static UnaryOperator<double[]> standardiser(List<double[]> rows) {
        int width = rows.get(0).length;
        double[] means = new double[width];
        double[] squares = new double[width];
        for (double[] row : rows) {
            for (int i = 0; i < width; i++) {
                means[i] += row[i] / rows.size();
                squares[i] += row[i] * row[i] / rows.size();
            }
        }
        return row -> IntStream.range(0, width)
                .mapToDouble(i -> (row[i] - means[i]) / Math.sqrt(Math.max(1e-6, squares[i] - means[i] * means[i])))
                .toArray();
    }
}
