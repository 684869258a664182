class Platform {
    synchronized void pause() throws InterruptedException {
        Thread.sleep(100);
    }
}
