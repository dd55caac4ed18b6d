#pragma once

#include "engine/studies/sparse/study.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace heddle::widgets {

class PatternPlot;
class Table;

/// A matrix's pattern, its size in each format, and the time of its product in each.
class MatrixPage : public QWidget {
    Q_OBJECT

public:
    /// A matrix of a saved analysis has no entries to make an experiment of.
    explicit MatrixPage(bool offersKernels, QWidget* parent = nullptr);

    void showStudy(const sparse::Study& study);

    PatternPlot& pattern() const { return *m_pattern; }

signals:
    /// The user asked to open a kernel, given by its place in deviceKernels.
    void kernelWanted(std::size_t kernel);

private:
    static QString verdictOf(const sparse::Study& study);
    void showSizes(const sparse::Study& study);
    void showProducts(const sparse::Study& study);

    PatternPlot* m_pattern;
    QLabel* m_summary;
    QLabel* m_verdict;
    Table* m_sizes;
    Table* m_products;
    QPushButton* m_kernels;
};

} // namespace heddle::widgets
