#include "widgets/common/pictures.h"

#include "engine/base/error.h"
#include "engine/base/files.h"
#include "widgets/common/engine_text.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QMessageBox>
#include <QPainter>
#include <QSvgRenderer>

namespace heddle::widgets {
namespace {

std::string bytesOf(const QImage& image) {
    QBuffer buffer;
    if (!image.save(&buffer, "PNG"))
        fail("the picture is too large to be a PNG");
    return buffer.data().toStdString();
}

QImage pictureOf(QWidget& plot) {
    QImage image(plot.size() * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    plot.render(&image);
    return image;
}

void save(QWidget& plot) {
    const QString title = QCoreApplication::translate("Pictures", "Save picture");
    const QString path = QFileDialog::getSaveFileName(&plot, title, QStringLiteral("plot.png"));
    try {
        if (!path.isEmpty())
            writeFileAtomically(path.toStdString(), bytesOf(pictureOf(plot)));
    } catch (const Error& error) {
        QMessageBox message(QMessageBox::Warning, title, engineText(messageOf(error)), QMessageBox::Ok, &plot);
        message.setTextFormat(Qt::PlainText);
        message.exec();
    }
}

} // namespace

std::string pngOf(const std::string& svg) {
    QSvgRenderer renderer(QByteArray::fromStdString(svg));
    QImage image(renderer.defaultSize() * 2, QImage::Format_RGB32);
    QPainter painter(&image);
    renderer.render(&painter);
    painter.end();
    return bytesOf(image);
}

void offerToSave(QWidget* plot) {
    plot->setContextMenuPolicy(Qt::ActionsContextMenu);
    plot->setFocusPolicy(Qt::StrongFocus);
    plot->addAction(QCoreApplication::translate("Pictures", "&Save picture…"), plot, [plot] { save(*plot); })
        ->setObjectName("savePicture");
    plot->addAction(QCoreApplication::translate("Pictures", "&Copy picture"), plot,
                    [plot] { QApplication::clipboard()->setImage(pictureOf(*plot)); });
}

} // namespace heddle::widgets
